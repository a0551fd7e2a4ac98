import { expect, test } from 'vitest'
import { openHome } from '../../testing/home'
import { valueOf } from '../../testing/results'
import { updatePlayer } from '../players/players'
import { translatorOf } from '../players/settings'
import { listReport } from './report'
import { reportAsCsv } from './report-csv'

const DAY = 86_400_000
const HINT = { type: 'hint' }
const listOf = (words) => ({
  id: 'week',
  name: 'Week 1',
  language: 'en',
  words: words.map((word) => ({ word })),
})

/** One pass through the list, with these moves before each right answer. */
async function practise(home, playerId, moves = {}) {
  await home.ask.changeSettings({ playerId, firstStep: 'whole' })
  for (let word = 0; word < 2; word++) {
    const { say } = await home.ask.startRound({ mode: 'spell', list: 'week' })
    await home.play(...(moves[say] ?? []), say)
    await home.pass(1000)
  }
}

async function openClass() {
  const home = openHome()
  await home.ask.saveWordList(listOf(['cat', 'library']))
  const [ann, bo] = [await home.addPlayer('Ann'), await home.addPlayer('=Bo')]
  await practise(home, ann)
  await practise(home, bo, { library: ['libary', '=liberry'], cat: [HINT] })
  return { home, ann, bo }
}

test('the neediest pupil and the hardest word come first, with the real misspellings', async () => {
  const { home, ann, bo } = await openClass()
  const cy = await home.addPlayer('Cy')
  await home.restart()
  const { words, players } = await home.ask.listReport('week')
  expect(words.map(({ word }) => word)).toEqual(['library', 'cat'])
  expect(players.map(({ playerId }) => playerId)).toEqual([bo, cy, ann])
  expect(players.map((player) => player.words[0].mastery)).toEqual([
    'shaky',
    'not-tried',
    'right-so-far',
  ])
  expect(players[0].words).toMatchObject([
    { tries: 1, misses: 1, helped: 0, misspellings: ['libary', '=liberry'] },
    { tries: 1, misses: 0, helped: 1, misspellings: [], mastery: 'shaky' },
  ])
})

test('a slip is reported even if the round is left there', async () => {
  const home = openHome()
  await home.ask.saveWordList(listOf(['library']))
  await home.ask.startRound({ mode: 'spell', list: 'week' })
  await home.play('libary')
  await home.ask.startRound({ mode: 'guess-number' })
  expect((await home.ask.listReport('week')).players[0].words[0].misspellings).toEqual(['libary'])
})

test('a period and a group narrow it', async () => {
  const { home, ann } = await openClass()
  updatePlayer(home.world, ann, { group: 'Owls' })
  await home.pass(7 * DAY)
  await practise(home, ann, { cat: ['kat'] })
  const catIn = async (period) => {
    const { players } = await home.ask.listReport('week', period, 'Owls')
    expect(players).toHaveLength(1)
    return players[0].words.find(({ word }) => word === 'cat')
  }
  expect(await catIn({ to: '2025-06-10' })).toMatchObject({ mastery: 'right-so-far', tries: 1 })
  expect(await catIn({ from: '2025-06-17' })).toMatchObject({ mastery: 'shaky', tries: 1 })
  expect(await catIn({ from: '2025-06-11', to: '2025-06-16' })).toMatchObject({ tries: 0 })
  expect((await home.refused.listReport('gone')).code).toBe('unknown-list')
})

test('of a very long list it keeps the words that were tried', async () => {
  const home = openHome()
  await home.ask.saveWordList(listOf(Array.from({ length: 5000 }, (_, at) => `word ${at}`)))
  const { say } = await home.ask.startRound({ mode: 'spell', list: 'week' })
  await home.play('wrd')
  const { words, omitted } = await home.ask.listReport('week')
  expect([words[0].word, words.length, omitted]).toEqual([say, 200, 4800])
})

test('in the CSV, what a child typed cannot run as a formula', async () => {
  const { home, bo } = await openClass()
  await practise(home, bo, { library: ['=sum(a)'] })
  const csv = reportAsCsv(
    valueOf(listReport(home.world, 'week')),
    await translatorOf(home.world),
    'en-GB',
  )
  expect(csv.split('\r\n').slice(0, 2)).toEqual([
    '\ufeffPupil,Group,Word,Progress,Tries,Wrong tries,Tries with a hint,Misspellings,Tries with the word shown,Note,Tests',
    `'=Bo,,library,Shaky,2,2,0,"'=sum(a), libary, =liberry",0,,`,
  ])
})

test('the unnamed player is in it only once they have tried the list', async () => {
  const { home } = await openClass()
  const names = async () => (await home.ask.listReport('week')).players.map(({ name }) => name)
  expect(await names()).toEqual(['=Bo', 'Ann'])
  await practise(home, (await home.ask.snapshot()).players[0].id)
  expect(await names()).toContain('Player 1')
})
