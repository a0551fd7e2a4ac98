import { once } from 'node:events'
import { ensureSpeech } from '../scripts/setup/system-packages.mjs'
import { expect, test } from './support/fixture'
import { button, counter, openRound, saying } from './support/moves'
import { fromMenu } from './support/screens'
import { listenTo, startSpeechService } from './support/speech'

test.skip(process.platform !== 'linux', 'Only Linux speaks through speech-dispatcher.')
// One worker takes the whole file: two that install the voice at once fight over apt's lock.
test.describe.configure({ mode: 'default' })
test.beforeAll(() => ensureSpeech())

const CAT = { mode: 'hangman', word: 'gato', clue: 'Dice miau', language: 'es' }
const readAloud = (page) => page.getByRole('switch', { name: 'Read aloud' })

test('the voice says each text in its own language, when it is wanted', async ({
  open,
  folder,
}) => {
  const service = await startSpeechService(folder)
  try {
    const game = await open()
    const { page, call } = game
    await openRound(game, CAT)
    const hears = await listenTo(page)
    await page.keyboard.press('z')
    await expect(counter(page, 1)).toBeVisible()
    await fromMenu(page, 'Settings')
    expect(service.log(), 'with the voice off').not.toMatch(/LIST SYNTHESIS_VOICES/i)

    await readAloud(page).check()
    await hears('en: Hello! I’ll read to you while we play.')
    expect(service.log()).toMatch(/LIST SYNTHESIS_VOICES/i)
    await fromMenu(page, /^Carry on/)
    await hears('en: No', 'es: zeta', 'en: here', 'en: You have 5 lives.')
    await button(page, /^Clue/).click()
    await hears('es: Dice miau')

    await page.keyboard.press('g')
    const hit = ['en: Yes!', 'es: ge', 'en: is in 1 place', 'en: You have 5 lives.']
    await hears(...hit)
    await button(page, 'Hear it again').click()
    await hears(...hit, 'es: Dice miau')

    await button(page, 'Mute').click()
    await page.keyboard.type('at')
    await expect(counter(page, 4)).toBeVisible()
    await hears()
    expect(service.log()).not.toContain('gato')

    await button(page, 'Mute').click()
    await page.keyboard.press('o')
    await hears('en: Yes, it’s “', 'es: gato', 'en: You found it in 5 guesses.')
    expect(service.log()).toContain('gato')
    expect((await call('snapshot')).settings.voice).toBe(true)
  } finally {
    await service.stop()
  }
})

test('each player has a voice and a pace, and a stalled voice does not hold up quitting', async ({
  open,
  folder,
}) => {
  const service = await startSpeechService(folder)
  try {
    const { app, page, call } = await open()
    await fromMenu(page, 'Settings')
    const hears = await listenTo(page)
    await button(page, 'Voice and pace').click()
    const scottish = await page.getByRole('option', { name: /Scotland/ }).getAttribute('value')
    await page.getByRole('combobox', { name: 'English' }).selectOption(scottish)
    await hears('en: Hello! I’ll read to you while we play.')
    await page.getByRole('radio', { name: 'Slow' }).check()
    await hears('en: Hello! I’ll read to you while we play.')
    expect(service.log()).toMatch(/SET SELF SYNTHESIS_VOICE English \(Scotland\)/i)
    expect(service.log()).toMatch(/SET SELF RATE -46/i)
    const chosen = { pace: 'slow', voices: { en: scottish } }
    expect((await call('snapshot')).settings).toMatchObject(chosen)

    service.stall()
    await button(page, 'Hear this voice: English').click()
    const ended = once(app.process(), 'exit')
    await call('quit')
    expect(await ended).toEqual([0, null])
  } finally {
    await service.stop()
  }
})

test('with no voice the game plays on, and Settings says how to get one', async ({ open }) => {
  const game = await open()
  const { page } = game
  await fromMenu(page, 'Settings')
  await readAloud(page).check()
  await expect(page.getByText('No voice is installed for: English.')).toBeVisible()
  await expect(page.getByText('speech-dispatcher and espeak-ng')).toBeVisible()

  await openRound(game, CAT)
  await expect(button(page, 'Hear it again')).toBeHidden()
  await page.keyboard.type('gato')
  await expect(saying(page)).toHaveText('Yes, it’s “gato”!')
})

test('a beginner hears the word first, and again from its sticker', async ({ open, folder }) => {
  const service = await startSpeechService(folder)
  try {
    const game = await open()
    const { page, call } = game
    const { id } = await call('savePlayer', {
      name: 'Mia',
      initials: '',
      colour: 'gold',
      stage: 'starting',
    })
    await call('changeSettings', { playerId: id, wordsLanguage: 'it' })
    const hears = await listenTo(page)
    await fromMenu(page)
    // A game is named when the pointer comes over it.
    await page.mouse.move(0, 0)
    await page.keyboard.press('1')
    await hears('en: Pick a game')
    await page.keyboard.press('2')
    await saying(page).waitFor()
    const { say } = await call('currentRound')
    await hears(`it: ${say}`, 'en: Build the word', `it: ${say}`, 'en: Which letter comes first?')
    await expect(page.locator('main')).not.toContainText(say)

    await page.keyboard.type([...new Set(say)].join(''))
    await button(page, 'A new sticker!').click()
    await page.evaluate('ear.heard.length = 0')
    await button(page, say).click()
    await hears(`it: ${say}`)
  } finally {
    await service.stop()
  }
})
