import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { RESET_FOLDER } from '#contract/pin'
import { ok } from '#contract/result'
import { BABY } from '../../testing/family'
import { openHome } from '../../testing/home'
import { backupOf } from '../../testing/saved'
import { pinOf } from './pin'

const PIN = '907152836'
const MINUTE = 60_000
const LIST = { name: 'Tiere', language: 'de', words: [{ word: 'Bär' }, { word: 'Löwe' }] }

const isLocked = async (home) => (await home.send('emptyBin', [])).error?.code === 'pin-needed'

async function lockedHome() {
  const home = openHome()
  const pupil = await home.addPlayer('Zoë')
  const list = (await home.ask.saveWordList(LIST)).id
  await home.ask.setPin(PIN)
  await home.restart()
  return { home, pupil, list }
}

test('guarded calls change nothing without the PIN, and work with it', async () => {
  const { home, pupil, list } = await lockedHome()
  home.handlers.exportWordList =
    home.handlers.exportReport =
    home.handlers.exportBackup =
      () => ok(null)
  const backup = await backupOf(home)
  const calls = [
    ['clearBoard', BABY],
    ['savePlayer', { id: pupil, name: 'Silly', initials: '', colour: 'gold' }],
    ['savePlayer', { id: pupil, name: 'Zoë', initials: 'XX', colour: 'gold' }],
    ['statistics', pupil],
    ['puzzleRating', pupil],
    ['endTeams'],
    ['listReport', list],
    ['exportReport', list],
    ['pupilReport', pupil],
    ['wordList', list],
    ['worksheets', list, 0, 0],
    ['exportWordList', list],
    ['exportBackup'],
    ['saveWordList', { ...LIST, id: list, name: 'Zoo' }],
    ['deleteWordList', list],
    ['putBackWordList', list],
    ['emptyBin'],
    ['deletePlayer', pupil],
    ['previewBackup', backup],
    ['restoreBackup', backup],
    ['undoRestore'],
    ['setPin', '1111'],
    ['removePin'],
  ]
  const before = home.files()
  for (const [call, ...args] of calls) {
    expect((await home.refused[call](...args)).code, call).toBe('pin-needed')
  }
  await home.quit()
  expect(home.files()).toEqual(before)

  await home.ask.unlock(PIN)
  for (const [call, ...args] of calls) await home.ask[call](...args)
  await home.restart()
  expect(await isLocked(home)).toBe(false)
})

test('pupils name and add themselves, pick their options and play', async () => {
  const { home, pupil, list } = await lockedHome()
  await home.ask.savePlayer({ id: 'first', name: 'Ola', initials: '', colour: 'teal' })
  await home.ask.changeSettings({ playerId: pupil })
  await home.ask.statistics(pupil)
  await home.ask.savePlayer({ id: pupil, name: 'Zoë', initials: 'ZZ', colour: 'teal' })
  await home.ask.changeSettings({ playerId: await home.addPlayer('Łukasz'), theme: 'dark' })
  expect((await home.win({ mode: 'hangman', list })).status).toBe('won')
  expect(await isLocked(home)).toBe(true)
})

test.each([
  ['five idle minutes', (home) => home.pass(5 * MINUTE)],
  ['the clock being put back', (home) => (home.now = new Date(2020, 0))],
  ['a move', (home) => home.send('play', [{ type: 'hint' }])],
  ['starting a round', (home) => home.ask.startRound(BABY)],
  ['starting a past daily', (home) => home.ask.startDaily('guess-number', '2025-06-09')],
  [
    'starting teams',
    (home) => home.ask.startTeams({ names: ['', ''], rounds: 1, game: { mode: 'hangman' } }),
  ],
  ['choosing a player', (home) => home.ask.changeSettings({ playerId: 'first' })],
  ['a restart', (home) => home.restart()],
  ['locking', (home) => home.ask.lock()],
])('unlocking lasts while it is used, and ends with %s', async (_, end) => {
  const { home } = await lockedHome()
  await home.ask.unlock(PIN)
  for (const minutes of [4, 4]) {
    await home.pass(minutes * MINUTE)
    expect(await isLocked(home)).toBe(false)
  }
  await end(home)
  expect(await isLocked(home)).toBe(true)
})

test('after five wrong PINs each try has to wait', async () => {
  const { home } = await lockedHome()
  const tries = await Promise.all([...'123456'].map((key) => home.refused.unlock(key.repeat(4))))
  expect(tries.map(({ code }) => code)).toEqual([...Array(5).fill('wrong-pin'), 'pin-wait'])
  await home.pass(29_000)
  expect((await home.refused.unlock(PIN)).message).toBe('Too many tries. Wait 1 second.')
  await home.pass(1000)
  await home.ask.unlock(PIN)
  expect(await isLocked(home)).toBe(false)
})

test('a PIN is 4 to 12 digits, at either width', async () => {
  const { ask, refused } = openHome()
  for (const pin of ['', '123', '1234567890123', 'abcd', '12 34']) {
    expect((await refused.setPin(pin)).message).toBe('Use 4 to 12 digits.')
  }
  await ask.setPin('００４２')
  expect((await refused.unlock('42')).code).toBe('wrong-pin')
  await ask.unlock('0042 ')
})

test('only a salted hash is kept, and a backup does not carry it', async () => {
  const { home } = await lockedHome()
  expect(Object.values(home.files()).join()).not.toContain(PIN)
  const other = openHome()
  await other.ask.restoreBackup(await backupOf(home))
  expect((await other.ask.pinStatus()).isSet).toBe(false)
  await other.ask.setPin(PIN)
  expect(pinOf(other.world).hash).not.toBe(pinOf(home.world).hash)
})

test('the reset folder removes the PIN, once, and nothing else', async () => {
  const { home } = await lockedHome()
  const kept = async () => [await home.ask.snapshot(), await home.ask.wordLists()]
  const before = await kept()
  expect((await home.refused.resetPin()).code).toBe('no-reset-folder')

  const folder = path.join((await home.ask.pinStatus()).folder, RESET_FOLDER)
  fs.mkdirSync(folder)
  fs.writeFileSync(path.join(folder, 'homework.txt'), '')
  expect((await home.refused.resetPin()).code).toBe('no-reset-folder')
  fs.rmSync(path.join(folder, 'homework.txt'))

  await home.restart()
  await home.ask.resetPin()
  await home.restart()
  expect(await isLocked(home)).toBe(false)
  expect(await kept()).toEqual(before)
  expect((await home.refused.resetPin()).code).toBe('no-reset-folder')
})
