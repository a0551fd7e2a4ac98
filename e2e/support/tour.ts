import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect } from '@playwright/test'
import { wordFor } from './built-in'
import type { Running } from './launch'
import { button, counter, goToMenu, openRound, saying, typeGuess, winNumber } from './moves'

type Stop = (name: string) => Promise<unknown>
type Leg = (game: Running, stop: Stop, folder: string) => Promise<void>

async function fromStart({ page }: Running, name: string | RegExp) {
  await goToMenu(page)
  await button(page, 'Start').click()
  await button(page, name).click()
}

const menus: Leg = async (game, stop, folder) => {
  const { page, app } = game
  await stop('menu')
  await page.keyboard.press('?')
  await stop('shortcuts')
  await goToMenu(page)
  await button(page, 'Rules').click()
  for (const name of ['Guess my number', 'Pick a number', 'Hangman', 'Think of a word']) {
    await page.getByRole('radio', { name }).check()
    await stop(`rules ${name}`)
  }
  for (const name of ['Leaderboard', 'Statistics', 'Settings']) {
    await goToMenu(page)
    await button(page, name).click()
    await stop(`${name} at first`)
  }
  const backup = path.join(folder, 'backup.json')
  await app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
  }, backup)
  await winNumber(game)
  await button(page, 'Back up').click()
  await page.getByText('Saved as backup.json').waitFor()
  await game.call('clearBoard', { mode: 'guess-number', level: 'baby' })
  await page.locator('input[type=file]').setInputFiles(backup)
  await page.getByRole('dialog').waitFor()
  await stop('restore')
  await page.keyboard.press('Escape')
  await button(page, 'About').click()
  await page.getByText('MIT License').waitFor()
  await stop('about')
  await goToMenu(page)
  await button(page, 'Start').click()
  await stop('start')
  for (const name of ['Guess my number', 'Pick a number', 'Hangman', 'Think of a word']) {
    await button(page, new RegExp(`^Options for ${name}`)).click()
    if (name === 'Pick a number') await page.getByRole('radio', { name: 'Custom' }).check()
    await stop(`options ${name}`)
    await page.keyboard.press('Escape')
  }
}

const numbers: Leg = async (game, stop) => {
  const { page, call } = game
  const guessAll = async (...guesses) => {
    for (const guess of guesses) await typeGuess(page, guess)
    await expect(counter(page, guesses.length)).toBeVisible()
  }
  await openRound(game, { mode: 'guess-number', level: 'baby', hardcore: true, secret: 7 })
  await guessAll(4)
  await stop('number baby')
  await openRound(game, { mode: 'guess-number', level: 'nostradamus', secret: 3_000_000_000 })
  await guessAll(2_147_483_647, 3_221_225_471, 2_684_354_559)
  await typeGuess(page, '12abc')
  await expect(saying(page)).toContainText('letters')
  await stop('number refused')
  await openRound(game, { mode: 'guess-number', level: 'intermediate', secret: 68 })
  await guessAll(50, 97, 60)
  await stop('number')
  await button(page, 'Give up').click()
  await stop('give up')
  await page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click()
  await button(page, 'Review').waitFor()
  await stop('number lost')
  await button(page, 'Review').click()
  await button(page, /^97/).click()
  await stop('review mistake')
  await button(page, 'Try this move again').click()
  await stop('review retry')
  await typeGuess(page, 55)
  await page.getByRole('heading', { name: 'Your new try' }).waitFor()
  await stop('review number')

  for (let round = 0; round < 13; round++) {
    await winNumber(game, { level: 'intermediate' })
    await call('signScore', ['ADA', 'MO', 'ZOË', 'KIT'][round % 4])
  }
  await winNumber(game, { level: 'intermediate' })
  await page.goto(`${page.url().split('?')[0]}?revived`).catch(() => {})
  await button(page, 'Save').waitFor()
  await stop('number won')
  await button(page, /^On-screen keys/).click()
  await stop('on-screen keys')
  await button(page, 'Done').click()
  await button(page, 'Save').click()
  await page.getByRole('table').waitFor()
  await stop('number signed')
  await button(page, 'Get a code').click()
  await page.getByRole('dialog').waitFor()
  await stop('code')
  await page.keyboard.press('Escape')
  await button(page, 'Leaderboard').click()
  await page.getByRole('table').waitFor()
  await stop('leaderboard')
  await goToMenu(page)
  await button(page, 'Statistics').click()
  await page.getByText('Recent rounds').waitFor()
  await stop('statistics')

  await openRound(game, { mode: 'think-number', level: 'classic' })
  await page.keyboard.type('12')
  await expect(counter(page, 2)).toBeVisible()
  await stop('think number')
  await openRound(game, { mode: 'think-number', level: 'classic', oneLie: true })
  await page.keyboard.type('1222223')
  await button(page, 'Play again').waitFor()
  await stop('think number found')
}

const words: Leg = async (game, stop) => {
  const { page, call } = game
  const typeAll = async (letters) => {
    const { guesses } = await call('currentRound')
    await page.keyboard.type(letters)
    await expect(counter(page, guesses + letters.length)).toBeVisible()
  }
  const { clue } = await openRound(game, { mode: 'hangman', difficulty: 'easy' })
  await stop('hangman new')
  await page.keyboard.press('Enter')
  await stop('hangman whole word')
  await typeGuess(page, wordFor(clue))
  await button(page, 'Save').waitFor()
  await stop('hangman won')

  const penguin = { word: 'penguin', category: 'Birds', clue: 'It swims well but cannot fly' }
  await openRound(game, { mode: 'hangman', difficulty: 'easy', ...penguin })
  await typeAll('eanosit')
  await stop('hangman')
  await button(page, 'Use balloons').click()
  await stop('hangman balloons')
  await button(page, 'Use stick figure').click()
  await typeAll('zq')
  await stop('hangman lost')
  await button(page, 'Review').click()
  await button(page, /^Z/).click()
  await stop('review word')
  await button(page, 'Try this move again').click()
  await stop('review retry word')

  await call('changeSettings', { layout: 'qwerty' })
  const phrase = 'El pequeño pingüino come 3 peces cada mañana, ¿verdad?'
  await openRound(game, { mode: 'hangman', word: phrase, language: 'es', clue: 'En el hielo' })
  await typeAll('eax')
  await stop('hangman phrase')
  await call('changeSettings', { layout: 'abc' })

  await openRound(game, { mode: 'hangman', evil: true, word: 'abcde' })
  await stop('evil')
  await typeAll('zqxjvkwfbpg')
  await stop('evil lost')
  await button(page, /^How I dodged/).click()
  await stop('evil dodges')

  await openRound(game, { mode: 'think-word', length: 7 })
  await page.keyboard.type('25')
  await stop('think word')
  await page.keyboard.type('nnnnnn')
  await page.getByLabel('What was your word?', { exact: true }).waitFor()
  await stop('think word lost')
  await typeGuess(page, 'rhythms')
  await page.getByText('“rhythms”').waitFor()
  await stop('think word told')
}

const extras: Leg = async (game, stop, folder) => {
  const { page, call } = game
  await winNumber(game, { daily: true })
  await fromStart(game, 'Daily puzzle')
  await button(page, 'Copy result').waitFor()
  await stop('daily')
  await fromStart(game, 'Challenge a friend')
  await page.keyboard.type('secret')
  await stop('challenge')
  await fromStart(game, 'Against the clock')
  await stop('clock options')
  await button(page, 'Start the clock').click()
  await saying(page).waitFor()
  await stop('clock')
  await button(page, 'Pause').click()
  await button(page, 'Carry on').waitFor()
  await stop('clock paused')

  await fromStart(game, 'My words')
  await page.getByText('No lists yet').waitFor()
  await stop('my words at first')
  const file = path.join(folder, 'Week 3.csv')
  const rows = [
    'Word,Clue',
    'café,A small place to buy a drink',
    '1234,',
    'ice cream,Cold and sweet',
  ]
  writeFileSync(
    file,
    [...rows, 'owl,It hunts at night', 'yo-yo,A toy on a string', 'Owl,'].join('\n'),
  )
  await page.locator('input[type=file]').setInputFiles(file)
  await button(page, 'Save and play').waitFor()
  await stop('list preview')
  await page.getByRole('radio', { name: 'skipped' }).check()
  await stop('list skipped')
  await button(page, 'Save').click()
  await button(page, 'Play Week 3').waitFor()
  await stop('my words')

  await goToMenu(page)
  await button(page, /change player$/).click()
  await button(page, 'Add a player').click()
  await page.keyboard.type('Ada')
  await stop('new player')
  await page.keyboard.press('Enter')
  await call('savePlayer', { name: 'Zoë', initials: '', colour: 'violet' })
  await button(page, 'Change Zoë').waitFor()
  await stop('players')
  await fromStart(game, 'Match')
  await page.getByRole('radio', { name: 'We do, in turn' }).check()
  await button(page, 'Fewer rounds').click()
  await button(page, 'Fewer rounds').click()
  await stop('match new')
  await button(page, 'Start the match').click()
  for (const guesses of [[10, 42], [42], [1, 2, 42]]) {
    await page.getByText('look away').waitFor()
    if (guesses.length === 3) await stop('match hand-over')
    await typeGuess(page, 42)
    await saying(page).waitFor()
    for (const guess of guesses) await typeGuess(page, guess)
    await button(page, 'Continue').click()
  }
  await button(page, 'New match').waitFor()
  await stop('podium')
}

/** Between them, these stop at every screen and dialog. Each starts from a new profile. */
export const TOUR = { menus, numbers, words, extras }
