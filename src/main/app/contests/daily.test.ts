import { afterEach, expect, test, vi } from 'vitest'
import { openHome } from '../../testing/home'
import { backupOf } from '../../testing/saved'
import { activeRound } from '../records/in-progress'

const NUMBER = { mode: 'guess-number', daily: true }
const WORD = { mode: 'hangman', daily: true }
const MINUTE = 60_000

afterEach(() => vi.unstubAllEnvs())

async function winOn(home, ...moments) {
  for (const moment of moments) {
    home.now = new Date(moment)
    await home.win(NUMBER)
  }
  return home.ask.daily()
}

test.each([NUMBER, WORD])('%j is the same for everyone, whatever their options', async (setup) => {
  const [one, other] = [openHome({ seed: 1 }), openHome({ seed: 2 })]
  await one.ask.startRound(setup)
  await other.ask.startRound({
    ...setup,
    level: 'baby',
    secret: 3,
    word: 'cat',
    evil: true,
    hardcore: true,
  })
  expect(activeRound(other.world).round.record).toEqual(activeRound(one.world).round.record)
})

test.each([
  ['America/New_York', ['2025-03-08', '2025-03-09', '2025-03-10'], 47],
  ['America/New_York', ['2025-11-01', '2025-11-02', '2025-11-03'], 49],
  ['Europe/London', ['2025-03-29', '2025-03-30', '2025-03-31'], 47],
  ['Pacific/Auckland', ['2025-04-05', '2025-04-06', '2025-04-07'], 49],
])('in %s, the days %j round a clock change make a streak of three', async (zone, dates, hours) => {
  vi.stubEnv('TZ', zone)
  expect(Date.parse(`${dates[2]}T00:00`) - Date.parse(`${dates[0]}T00:00`)).toBe(
    hours * 60 * MINUTE,
  )
  for (const time of ['00:01', '23:59']) {
    const { streak, results } = await winOn(openHome(), ...dates.map((date) => `${date}T${time}`))
    expect([streak, results.map(({ date }) => date)]).toEqual([3, dates])
  }
})

test('a round from 23:59 to 00:01 counts for the day it began, and leaves the new day open', async () => {
  const home = openHome()
  home.now = new Date('2025-06-10T23:59')
  await home.win(WORD, { ms: 2 * MINUTE })
  expect(await home.ask.daily()).toMatchObject({
    today: '2025-06-11',
    streak: 1,
    results: [{ date: '2025-06-10' }],
  })
  expect(await home.ask.startRound(WORD)).toMatchObject({ daily: '2025-06-11', status: 'playing' })
})

test('reopening a finished daily counts nothing twice', async () => {
  const home = openHome()
  const won = await home.win(NUMBER)
  await home.ask.startRound({ mode: 'hangman' })
  await home.restart()
  expect(await home.ask.startRound(NUMBER)).toEqual(won)
  expect(await home.ask.daily()).toMatchObject({ streak: 1, results: { length: 1 } })
  expect((await home.ask.statistics('first')).games[0].played).toBe(1)
})

test('each player of a whole class has one try, and leaving it gives no other', async () => {
  const home = openHome()
  await home.ask.startRound(WORD)
  const left = await home.play('z')
  for (let pupil = 0; pupil < 15; pupil++) {
    await home.ask.changeSettings({ playerId: await home.addPlayer(`Pupil ${pupil}`) })
    for (const setup of [WORD, NUMBER]) expect((await home.ask.startRound(setup)).guesses).toBe(0)
  }
  await home.ask.changeSettings({ playerId: 'first' })
  expect(await home.ask.startRound(WORD)).toEqual(left)
})

test('a missed day ends the streak, and the best one stays', async () => {
  const daily = await winOn(openHome(), '2025-06-01T12:00', '2025-06-02T12:00', '2025-06-04T12:00')
  expect(daily).toMatchObject({ streak: 1, bestStreak: 2 })
})

test('a clock set back destroys nothing', async () => {
  const home = openHome()
  const before = await winOn(home, '2025-06-01T12:00', '2025-06-02T12:00', '2025-06-03T12:00')
  home.now = new Date('2025-06-01T12:00')
  expect((await home.ask.startRound(NUMBER)).status).toBe('won')
  await winOn(home, '2020-01-01T12:00')
  home.now = new Date('2025-06-03T13:00')
  const after = await home.ask.daily()
  expect([after.streak, after.results.slice(0, 3)]).toEqual([3, before.results])
})

test('a past day deals the puzzles that it had, once, and mends no streak', async () => {
  const [home, then] = [openHome(), openHome({ seed: 2 })]
  await winOn(home, '2025-06-01T12:00', '2025-06-03T12:00')
  then.now = new Date('2025-06-02T12:00')
  const { rules } = await home.ask.snapshot()
  const dailies = rules.modes.flatMap(({ daily }) => daily ?? [])
  for (const setup of dailies) {
    await then.ask.startRound(setup)
    await home.ask.startDaily(setup.mode, '2025-06-02')
    expect(activeRound(home.world).round.record).toEqual(activeRound(then.world).round.record)
    await home.restart()
    await home.finish()
    expect((await home.ask.startDaily(setup.mode, '2025-06-02')).status).toBe('won')
  }
  const { streak, bestStreak, results } = await home.ask.daily()
  expect([streak, bestStreak]).toEqual([1, 1])
  expect(results.filter(({ late, won }) => late && won)).toHaveLength(dailies.length)
})

test('a daily that was begun on its day and taken up from the calendar mends no streak', async () => {
  const home = openHome()
  await home.ask.startRound(WORD)
  await home.play('z')
  await winOn(home, '2025-06-11T12:00')
  expect((await home.ask.startDaily('hangman', '2025-06-10')).guesses).toBe(1)
  await home.finish()
  expect((await home.ask.daily()).streak).toBe(1)
})

test.each([
  ['hangman', '2025-06-11', 'daily-early'],
  ['hangman', '2024-06-10', 'daily-gone'],
  ['hangman', '2025-02-30', 'daily-gone'],
  ['think-word', '2025-06-09', 'no-daily'],
])('%s of %s cannot be played', async (mode, date, code) => {
  expect((await openHome().send('startDaily', [mode, date])).error.code).toBe(code)
})

test('looking into many past days gives no second try at today', async () => {
  const home = openHome()
  await home.ask.startRound(WORD)
  const left = await home.play('z')
  for (let day = 10; day < 30; day++) await home.ask.startDaily('guess-number', `2025-05-${day}`)
  expect(await home.ask.startRound(WORD)).toEqual(left)
})

test('a better try on a later day, on another computer, takes no day from the streak', async () => {
  const [home, school] = [openHome(), openHome({ seed: 2 })]
  await home.win({ mode: 'hangman' })
  await school.ask.restoreBackup(backupOf(home))
  await home.win(WORD, { misses: 2 })
  school.now = new Date('2025-06-11T12:00')
  await school.ask.startDaily('hangman', '2025-06-10')
  await school.finish()
  await school.ask.restoreBackup(backupOf(home))
  expect((await school.ask.daily()).streak).toBe(1)
})

test('the text to share spoils nothing, and a revealed number is not solved', async () => {
  const home = openHome()
  await home.win(WORD, { misses: 2 })
  await home.ask.startRound(NUMBER)
  await home.play('9999')
  await home.finish()
  expect((await home.ask.daily()).results.map(({ share }) => share)).toEqual([
    'Guesswork daily word, 2025-06-10\nSolved in 3 guesses\n⬜⬜🟩',
    'Guesswork daily number, 2025-06-10\nNot solved\n🎯',
  ])
})
