import { describe, expect, test } from 'vitest'
import { pictureAddress } from '#contract/pictures'
import { loadPack, WORD_LANGUAGES } from '../../languages/packs'
import { openHome } from '../../testing/home'
import { activeRound } from '../records/in-progress'
import { pictureAt } from '../play/pictures'

const mode = 'hangman'
const GIVE_UP = { type: 'give-up' }
const puzzleIn = (home) => activeRound(home.world).round.record.puzzle
const entryIn = async (home) =>
  (await loadPack(puzzleIn(home).language)).words.find(({ word }) => word === home.secret())

test.each(WORD_LANGUAGES)('%s has its own words, board and codes', async (language) => {
  const home = openHome()
  await home.ask.changeSettings({ wordsLanguage: language, difficulty: 'easy' })
  const { setup, clue, ...view } = await home.ask.startGame(mode)
  expect([view.language, await entryIn(home)]).toMatchObject([language, { clue }])
  const { secret, outcome } = await home.finish()
  expect(outcome.entry.place).toBe(1)
  const board = await home.ask.leaderboard(setup)
  expect(board.id).toBe(language === 'en' ? 'hangman/easy' : `hangman/easy/${language}`)

  const friend = openHome()
  const shared = await friend.ask.startChallenge(await home.ask.challengeCode())
  expect([shared.language, shared.clue, friend.secret()]).toEqual([language, clue, secret])
})

test('the contests follow the player’s words, and a plain setup stays English', async () => {
  const home = openHome()
  await home.ask.changeSettings({ wordsLanguage: 'pl' })
  const { daily, clock, match } = (await home.ask.snapshot()).rules.modes.find(
    (each) => each.mode === mode,
  )
  const players = ['first', await home.addPlayer('Bo')]
  await home.ask.startMatch({ players, rounds: 1, game: match.levels[0].setup, keeper: 'computer' })
  const views = [
    await home.ask.playTurn(),
    await home.ask.startRound(daily),
    await home.ask.startRound(clock.levels[0].setup),
    await home.ask.startRound({ mode }),
  ]
  expect(views.map(({ language }) => language)).toEqual(['pl', 'pl', 'pl', 'en'])
  expect((await home.refused.startRound({ mode, language: 'sv' })).code).toBe('unknown-language')
})

test('each language has a daily of its own, which is played once', async () => {
  const home = openHome()
  await home.ask.changeSettings({ wordsLanguage: 'es' })
  const spanish = await home.win({ mode, daily: true, language: 'es' })
  await home.restart()
  const english = await home.win({ mode, daily: true })
  expect(english.secret).not.toBe(spanish.secret)
  expect((await home.ask.startRound({ mode, daily: true, language: 'es' })).status).toBe('won')
  const { results, streak, today } = await home.ask.daily()
  expect([results.map(({ language }) => language), streak]).toEqual([['es', undefined], 1])
  expect((await home.ask.pastDaily(mode, today)).secret).toBe(spanish.secret)
})

test.each(['fr', 'ru'])('evil hangman in %s ends on a real word', async (language) => {
  const home = openHome()
  let view = await home.ask.startRound({ mode, evil: true, language })
  while (view.status === 'playing') {
    view = await home.play((await home.play({ type: 'hint' })).suggestion)
  }
  expect([view.status, view.pattern.join('')]).toEqual(['won', view.secret])
})

test.each([
  [['en-US'], 'screens', 'US'],
  [['en-GB'], 'screens', 'GB'],
  [['en-GB'], 'US', 'US'],
])('on %j with the variety %s, words are %s', async (systemLanguages, variety, expected) => {
  const home = openHome({ systemLanguages })
  await home.ask.changeSettings({ variety })
  const varieties = new Set()
  for (let round = 0; round < 150; round++) {
    await home.ask.startRound({ mode, category: 'transport' })
    const { variety, clue, americanClue } = await entryIn(home)
    varieties.add(variety)
    expect(puzzleIn(home).clue).toBe((expected === 'US' && americanClue) || clue)
  }
  expect(varieties).toEqual(new Set([undefined, expected]))
})

describe('a picture', () => {
  test('is on show from the start in picture hangman, under no lasting name', async () => {
    const home = openHome()
    const setup = { mode, pictures: true, category: 'animals' }
    const view = await home.ask.startRound(setup)
    const { picture } = await entryIn(home)
    expect(view).toMatchObject({ ranked: false, setup })
    expect(view.picture).toBe(`guesswork://app/rounds/${view.id}/picture`)
    expect(JSON.stringify(view)).not.toContain(picture)
    await home.restart()
    const svg = await pictureAt(home.world, view.picture)
    expect(svg).toMatch(/^<svg/)
    expect(svg).toBe(await pictureAt(home.world, pictureAddress(picture)))
  })

  test('otherwise comes with the answer, and cannot be fetched sooner', async () => {
    const home = openHome()
    const { id, picture } = await home.ask.startRound({ mode, word: 'fox', category: 'animals' })
    const address = `guesswork://app/rounds/${id}/picture`
    expect([picture, await pictureAt(home.world, address)]).toEqual([undefined, undefined])
    expect((await home.play(GIVE_UP)).picture).toBe(address)
    await home.ask.startRound({ mode })
    expect(await pictureAt(home.world, address)).toMatch(/^<svg/)
  })

  test('comes from a list’s word too', async () => {
    const home = openHome()
    const words = [{ word: 'zorro', picture: 'fox' }]
    const { id } = await home.ask.saveWordList({ name: 'Animales', language: 'es', words })
    const { picture } = await home.ask.startRound({ mode, list: id, pictures: true })
    expect(await pictureAt(home.world, picture)).toBe(
      await pictureAt(home.world, pictureAddress('fox')),
    )
  })

  test.each(['beer-mug', 'thumbs-up-dark', '__proto__'])(
    'called %s is not served',
    async (name) => {
      expect(await pictureAt(openHome().world, pictureAddress(name))).toBeUndefined()
    },
  )
})

test('a name that was dealt before it had its capital still counts as dealt', async () => {
  const home = openHome()
  const space = (await loadPack('en')).words.filter(({ category }) => category === 'space')
  for (const { word } of space.filter(({ word }) => word !== 'Jupiter')) {
    home.world.profile.dealt.put({ id: word.toLowerCase(), pass: 1 })
  }
  await home.ask.startRound({ mode, category: 'space' })
  expect([home.secret(), home.world.profile.dealt.get('jupiter').pass]).toEqual(['Jupiter', 1])
})
