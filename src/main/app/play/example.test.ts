import { expect, test, vi } from 'vitest'
import { MODE_NAMES, GAMES } from '../../engine/games'
import { loadPack, WORD_LANGUAGES } from '../../languages/packs'
import { openHome } from '../../testing/home'

// Any language of words may be that of the screens, whether or not it is translated yet.
vi.mock('../../languages/catalogues', async (original) => ({
  ...(await original()),
  chooseLocale: (wanted) => wanted.find((locale) => locale !== 'system') ?? 'en-GB',
}))

const SHOWN = MODE_NAMES.filter((mode) => GAMES[mode].example)

test('an example is played to its end, and touches neither the round nor the records', async () => {
  const home = openHome()
  await home.ask.startRound({ mode: 'hangman', word: 'secret' })
  const round = await home.play('e')
  await home.world.profile.save()
  const [files, events] = [home.files(), home.events.length]

  const numbers = await home.ask.example('guess-number')
  expect(numbers.map(({ caption }) => caption)).toEqual([
    'I pick a secret number.',
    ...[50, 75, 62, 68].map((number) => `You guess ${number}.`),
  ])
  for (const mode of SHOWN) {
    const statuses = (await home.ask.example(mode)).map((step) => step.round.status)
    expect(statuses.slice(-2).join(), mode).toMatch(/^playing,(won|lost)$/)
  }

  await home.world.profile.save()
  expect(home.files()).toEqual(files)
  expect(home.events).toHaveLength(events)
  expect(await home.ask.currentRound()).toEqual(round)
})

test.each(WORD_LANGUAGES)('the examples in %s are short, with a word of its own', async (code) => {
  const home = openHome({ systemLanguages: [code] })
  const words = (await loadPack(code)).words.map(({ word }) => word.toLowerCase())
  const [hangman, thinkWord] = [
    await home.ask.example('hangman'),
    await home.ask.example('think-word'),
  ]
  const { secret, status } = hangman.at(-1).round
  expect(status).toBe('won')
  expect(words).toContain(secret.toLowerCase())
  expect(thinkWord[0].caption).toContain(secret)
  expect(thinkWord[0].round.language).toBe(code)
  expect(Math.max(hangman.length, thinkWord.length)).toBeLessThanOrEqual(11)
})
