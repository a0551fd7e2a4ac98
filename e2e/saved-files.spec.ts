import {
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import path from 'node:path'
import { expect, test } from './support/fixture'
import { kill, launch } from './support/launch'
import { button, halve, openRound, typeGuess, winNumber } from './support/moves'
import { addScore, expectOnBoard } from './support/scores'
import { result } from './support/screens'

const saved = (folder, ...names) => path.join(folder, 'saved', ...names)
const notice = (page) =>
  page.getByRole('complementary', { name: 'About your saved data' }).getByRole('alert')

/** Closes the window, answers the system's dialog in the user's place, and gives its question. */
function closeAndAnswer({ app }, answer) {
  return app.evaluate(
    ({ BrowserWindow, dialog }, answer) =>
      new Promise((resolve) => {
        dialog.showMessageBox = async (_, { message, buttons }) => {
          resolve(message)
          return { response: buttons.indexOf(answer) }
        }
        BrowserWindow.getAllWindows()[0].close()
      }),
    answer,
  )
}

const DAMAGE = {
  'cut off': (bytes) => bytes.subarray(0, bytes.length / 2),
  'NUL-filled': (bytes) => Buffer.alloc(bytes.length),
}

for (const [kind, damage] of Object.entries(DAMAGE)) {
  test(`a ${kind} file is set aside and restored, and the player told once`, async ({
    game,
    folder,
    open,
  }) => {
    await addScore(game, 'ADA')
    await game.app.close()
    const damaged = damage(readFileSync(saved(folder, 'scores.json')))
    writeFileSync(saved(folder, 'scores.json'), damaged)

    const second = await open()
    await expect(notice(second.page)).toHaveText(/High scores: a file was damaged.*restored/)
    await button(second.page, 'OK').click()
    await expect(notice(second.page)).toBeHidden()
    await expectOnBoard(second.page, 'ADA')

    const third = await open()
    await expectOnBoard(third.page, 'ADA')
    await expect(notice(third.page)).toBeHidden()
    const setAside = readdirSync(saved(folder, 'damaged'))
    expect(setAside.map((name) => readFileSync(saved(folder, 'damaged', name)))).toEqual([damaged])
  })
}

test('a file from a newer version is left untouched, and the player told', async ({
  folder,
  open,
}) => {
  const newer = JSON.stringify({ version: 999, boards: { baby: [] } })
  mkdirSync(saved(folder))
  writeFileSync(saved(folder, 'scores.json'), newer)

  const game = await open()
  await expect(notice(game.page)).toContainText('comes from a newer Guesswork')
  await winNumber(game)
  expect(await game.ask('signScore', 'ADA')).toMatchObject({ error: { code: 'not-saved' } })
  await game.app.close()
  expect(readFileSync(saved(folder, 'scores.json'), 'utf8')).toBe(newer)
})

test('a failed save is shown, spoils nothing and is tried again', async ({
  game,
  folder,
  open,
}) => {
  await addScore(game, 'OLD')
  // A new launch has no save under way.
  const second = await open()
  const { page } = second
  const before = readFileSync(saved(folder, 'scores.json'), 'utf8')
  // Every save starts with this file. Unlike permissions, a folder in its place stops root too.
  const obstruction = saved(folder, 'journal.json')
  mkdirSync(obstruction)

  await openRound(second, { mode: 'guess-number' })
  await halve(page, 1, 100)
  await result(page).waitFor()
  await button(page, 'Change initials').click()
  await typeGuess(page, 'new')
  await expect(page.getByText('on the board, but not saved yet')).toBeVisible()
  await expect(notice(page)).toContainText('Saving failed')
  expect(readFileSync(saved(folder, 'scores.json'), 'utf8')).toBe(before)

  rmSync(obstruction, { recursive: true })
  await expect(notice(page)).toBeHidden()
  await kill(second)
  await expectOnBoard((await open()).page, 'OLD', 'NEW')
})

test('quitting with unsaved work asks first, and can back it up elsewhere', async ({
  game,
  folder,
}) => {
  await addScore(game, 'OLD')
  mkdirSync(saved(folder, 'journal.json'))
  await winNumber(game)
  const list = { name: 'Week 3', language: 'en', words: [{ word: 'owl' }] }
  expect(await game.ask('saveWordList', list)).toMatchObject({ error: { code: 'not-saved' } })
  expect(await game.ask('signScore', 'NEW')).toMatchObject({ error: { code: 'not-saved' } })
  await button(game.page, 'OK').click()

  const question = await closeAndAnswer(game, 'Cancel')
  expect(question).toBe('Some of your play is not saved')
  expect(await game.call('wordLists')).toEqual([])

  const backup = path.join(folder, 'rescued.json')
  const closed = game.app.waitForEvent('close')
  await game.app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
  }, backup)
  await closeAndAnswer(game, 'Back up and quit…')
  await closed
  expect(readFileSync(backup, 'utf8')).toContain('"initials":"NEW"')
})

test('a second computer on the same home folder says why it cannot save', async ({
  game,
  folder,
}) => {
  await addScore(game, 'ADA')
  // Another computer has a data folder of its own as far as Electron can tell, and these in common.
  const elsewhere = path.join(folder, 'elsewhere')
  mkdirSync(elsewhere)
  symlinkSync(saved(folder), saved(elsewhere), 'junction')
  linkSync(path.join(folder, 'saved.lock'), path.join(elsewhere, 'saved.lock'))
  const second = await launch(elsewhere)
  try {
    await expect(notice(second.page)).toContainText('open on another computer')
    await expectOnBoard(second.page, 'ADA')
    const { error } = await second.ask('savePlayer', { name: 'Ben', initials: '', colour: 'gold' })
    expect(error.message).toContain('open on another computer')
  } finally {
    await second.app.close()
  }
  await addScore(game, 'CEM')
  expect(readFileSync(saved(folder, 'players.json'), 'utf8')).not.toContain('Ben')
})
