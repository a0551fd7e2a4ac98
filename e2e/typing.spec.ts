import { expect, test } from './support/fixture'
import { button, counter, goToMenu, openRound, saying, typeGuess } from './support/moves'
import { board, hold, initialsField, lives, playWith, result, tiles } from './support/screens'

const PENGUIN = { mode: 'hangman', word: 'penguin' }
const NUMBER = { mode: 'guess-number', level: 'intermediate', secret: 68 }

/** Sends every key at once, without waiting for the page to take the one before. */
async function rattleOff(page, text) {
  const session = await page.context().newCDPSession(page)
  const events = [...text].flatMap((key) => {
    const names = key === '\r' ? { key: 'Enter', windowsVirtualKeyCode: 13 } : { key }
    return [
      { type: 'keyDown', text: key, ...names },
      { type: 'keyUp', ...names },
    ]
  })
  await Promise.all(events.map((event) => session.send('Input.dispatchKeyEvent', event)))
}

test('under Strict a held key is no repeat, but a second press loses', async ({ game, page }) => {
  await openRound(game, { ...PENGUIN, strict: true })
  await hold(page, 'e', () => counter(page, 1).waitFor())
  await button(page, 'N').dblclick()
  await page.keyboard.press('p')
  await expect(saying(page)).toHaveText('Yes! P is in 1 place')
  await page.keyboard.press('e')
  await expect(saying(page)).toHaveText('The word was “penguin”')
  await expect(board(page)).toContainText('You have already guessed that letter')
})

test('digits, punctuation, shortcuts and pasting cost nothing', async ({ game, page }) => {
  await openRound(game, PENGUIN)
  await game.app.evaluate(({ clipboard }) => clipboard.writeText('xyz'))
  await page.keyboard.type('1.- ')
  await expect(saying(page)).toHaveText('Only letters count here.')
  for (const key of ['Control+r', 'ControlOrMeta+r', 'ControlOrMeta+v', 'ControlOrMeta+z', 'F5']) {
    await page.keyboard.press(key)
  }
  await game.app.evaluate(({ webContents }) => webContents.getAllWebContents()[0].paste())
  await page.keyboard.press('Escape')
  await button(page, /^Carry on/).click()
  await page.keyboard.press('p')
  await expect(saying(page)).toHaveText('Yes! P is in 1 place')
  await expect(counter(page, 1)).toBeVisible()
  await expect(lives(page, 6)).toBeVisible()
})

test('keys after the end change nothing', async ({ game, page }) => {
  for (const [keys, status, left] of [
    ['abcdfhjklpenguin', 'lost', 0],
    ['penguiabcdfhjkl', 'won', 6],
  ]) {
    await openRound(game, PENGUIN)
    await rattleOff(page, keys)
    await result(page).waitFor()
    await page.keyboard.type('qrs123')
    expect(await game.call('currentRound')).toMatchObject({ status, guesses: 6, lives: left })
    await expect(lives(page, left)).toBeVisible()
  }
  const { games } = await game.call('statistics', (await game.call('currentRound')).playerId)
  expect(games.find(({ mode }) => mode === 'hangman')).toMatchObject({ played: 2, won: 1 })
})

test('a dead key and its letter make one guess', async ({ game, page }) => {
  await openRound(game, { mode: 'hangman', word: 'niño', language: 'es' })
  const session = await page.context().newCDPSession(page)
  await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Dead' })
  await session.send('Input.imeSetComposition', { text: '~', selectionStart: 1, selectionEnd: 1 })
  await session.send('Input.imeSetComposition', { text: 'ñ', selectionStart: 1, selectionEnd: 1 })
  await session.send('Input.insertText', { text: 'ñ' })
  await expect(tiles(page)).toHaveAccessibleName(/: blank, blank, ñ, blank$/i)
  await expect(saying(page)).toHaveText('Yes! Ñ is in 1 place')
  await expect(counter(page, 1)).toBeVisible()
})

test('a Cyrillic keyboard plays a Russian word, where Й is not И', async ({ game, page }) => {
  await openRound(game, { mode: 'hangman', word: 'синий', language: 'ru' })
  await rattleOff(page, 'иq')
  await expect(saying(page)).toContainText('not in this word’s alphabet')
  await expect(tiles(page)).toHaveAccessibleName(/: blank, и, blank, и, blank$/i)
  await rattleOff(page, 'Снй')
  await expect(saying(page)).toHaveText('Yes, it’s “синий”!')
  await expect(lives(page, 6)).toBeVisible()
})

test('fast typing drops no key', async ({ game, page }) => {
  await openRound(game, { mode: 'hangman', word: 'uncopyrightable' })
  await rattleOff(page, 'uncopyrightable')
  await expect(board(page)).toContainText('You found it in 15 guesses')

  await openRound(game, NUMBER)
  await rattleOff(page, '10\r100\r50\r75\r62\r68\r')
  await expect(board(page)).toContainText('You found it in 6 guesses')
  const { history } = await game.call('currentRound')
  expect(history.map(({ guess }) => guess)).toEqual([10, 100, 50, 75, 62, 68])
})

test('a double click or a held key answers once, and the result stays', async ({ game, page }) => {
  await playWith(page, 'Pick a number')
  await button(page, 'My number is higher').dblclick()
  await hold(page, '2', () => counter(page, 2).waitFor())
  expect(await game.call('currentRound')).toMatchObject({ guesses: 2, question: 20 })

  // A slow double click: its second half lands on the result that the first brought up.
  await button(page, 'That’s my number').click()
  await button(page, 'Play again').hover()
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
  expect(await game.call('currentRound')).toMatchObject({ status: 'won', secret: 20 })
  await expect(result(page)).toBeVisible()
})

test('a held Enter skips neither the initials nor the result', async ({ game, page }) => {
  await playWith(page, 'Guess my number', 'Baby')
  for (let guess = 1; await button(page, 'Play again').isHidden(); guess++) {
    await page.keyboard.type(String(guess))
    await hold(page, 'Enter', () => counter(page, guess).waitFor())
  }
  await expect(initialsField(page)).toBeFocused()
  await page.keyboard.type('al')
  await hold(page, 'Enter', () => expect(button(page, 'Play again')).toBeFocused())
  expect(await game.call('currentRound')).toMatchObject({ status: 'won' })
})

test('Escape goes back, and never throws a round away', async ({ game, page }) => {
  const rounds = [
    [NUMBER, () => typeGuess(page, 50)],
    [PENGUIN, () => page.keyboard.press('e')],
    [{ mode: 'think-number', level: 'classic' }, () => page.keyboard.press('1')],
    [{ mode: 'think-word', length: 5 }, () => page.keyboard.press('n')],
  ]
  for (const [setup, move] of rounds) {
    const { id } = await openRound(game, setup)
    await move()
    await counter(page, 1).waitFor()
    await goToMenu(page)
    await page.keyboard.press('Escape')
    await button(page, /^Carry on/).click()
    await expect(counter(page, 1)).toBeVisible()
    expect(await game.call('currentRound')).toMatchObject({ id, status: 'playing' })
  }
})
