import { expect, test } from 'vitest'
import { seededRandom, shuffled } from '../../engine/core/random'
import { writeArchive } from '../../storage/backup/archive'
import { decksOf } from '../../storage/upgrade/decks'
import { openHome } from '../../testing/home'
import { valueOf } from '../../testing/results'
import { openSample } from '../../testing/saved'
import { dealRound } from '../play/dealer'
import { recordTry } from './tries'
import { after } from '../../testing/rounds'

const [MINUTE, DAY] = [60_000, 86_400_000]
const SPELL = { mode: 'spell', list: 'week' }
const HANGMAN = { mode: 'hangman', list: 'week' }
const listOf = (...words) => ({
  id: 'week',
  name: 'Week 1',
  language: 'en',
  words: words.map((word) => (typeof word === 'string' ? { word } : word)),
})

async function homeWith(...words) {
  const home = openHome()
  await home.ask.saveWordList(listOf(...words))
  return home
}

/** Spells the next word, after any wrong answers. */
async function spell(home, ...slips) {
  const { step, say } = await home.ask.startRound(SPELL)
  const { list } = await home.play(...slips, say)
  await home.pass(1000)
  return { step, word: say, list }
}

const progress = async (home) => (await home.ask.practiceLists())[0]

test('a beginner’s word climbs the three steps, and a slip takes it down one', async () => {
  const home = await homeWith('library')
  await home.ask.changeSettings({ beginner: true })
  const rounds = []
  for (const slips of [[], [], ['libary'], [], []]) rounds.push(await spell(home, ...slips))
  expect(rounds.map(({ step }) => step)).toEqual(['unscramble', 'gaps', 'whole', 'gaps', 'whole'])
  expect(rounds.at(-1).list.mastered).toBe(0)
  await home.pass(DAY)
  expect((await spell(home)).list).toMatchObject({ mastered: 1, isWordMastered: true })
})

test('new words get harder after three right, and easier after two slips', async () => {
  const home = await homeWith(...'one two three four five six'.split(' '))
  const steps = []
  for (const slips of [[], [], [], ['x'], ['x'], []]) steps.push((await spell(home, ...slips)).step)
  expect(steps).toEqual(['gaps', 'gaps', 'gaps', 'whole', 'whole', 'gaps'])
})

test('a missed word comes back in minutes, and a mastered one in ever more days', async () => {
  const home = await homeWith(...'one two three four five six'.split(' '))
  const missed = await spell(home, 'x')
  expect((await spell(home)).word).not.toBe(missed.word)
  await home.pass(3 * MINUTE)
  expect(await spell(home)).toMatchObject({ word: missed.word, list: { position: 2, missed: 0 } })

  await home.ask.saveWordList(listOf('seven'))
  await home.ask.changeSettings({ firstStep: 'whole' })
  const waits = []
  while (waits.length < 3) {
    await spell(home)
    let days = 0
    for (; (await progress(home)).due === 0; days++) await home.pass(DAY)
    waits.push(days)
  }
  expect(waits[0]).toBeGreaterThan(0)
  expect(waits[1]).toBeGreaterThan(waits[0])
  expect(waits[2]).toBeGreaterThan(waits[1])
})

test('a slow pupil who keeps missing two words meets all the others, and those two again', async () => {
  const home = await homeWith(...'one two three four five six'.split(' '))
  const met = []
  while (met.length < 12) {
    const { say } = await home.ask.startRound(SPELL)
    met.push(say)
    await home.play(...(met.slice(0, 2).includes(say) ? ['q', say] : [say]))
    await home.pass(3 * MINUTE)
  }
  expect(new Set(met).size).toBe(6)
  expect(met.filter((word) => met.slice(0, 2).includes(word)).length).toBeGreaterThan(5)
})

test('the obvious next step tries a missed word once more, and then goes on', async () => {
  const home = await homeWith('one', 'two')
  const met = []
  let setup = SPELL
  while (met.length < 4) {
    const { say } = await home.ask.startRound(setup)
    met.push(say)
    setup = (await home.play(...(say === met[0] ? ['q', say] : [say]))).next[0].setup
    await home.pass(1000)
  }
  expect(met.map((word) => word === met[0])).toEqual([true, false, true, false])
})

test('each player has their own place and their own missed words', async () => {
  const home = await homeWith('one', 'two', 'six')
  await home.ask.startRound(HANGMAN)
  await home.play({ type: 'give-up' })
  await home.win(HANGMAN)
  await home.ask.changeSettings({ playerId: await home.addPlayer('Bo') })
  expect((await home.refused.startRound({ ...HANGMAN, missed: true })).code).toBe('none-missed')
  expect((await home.win(HANGMAN)).list).toMatchObject({ position: 1, missed: 0 })
})

test('a missed word outlives edits, a deletion, a new pass and a restart', async () => {
  const home = await homeWith('libary')
  await spell(home, 'x')
  await home.ask.saveWordList(listOf('cat', { word: 'library', clue: 'Books', id: 'libary' }))
  await home.ask.saveWordList(await home.ask.deleteWordList('week'))
  await home.restart()
  expect((await home.ask.startRound({ ...SPELL, missed: true })).say).toBe('library')
  expect((await home.finish()).list).toMatchObject({ size: 2, missed: 0 })
})

test('a round that is nobody’s goes through the list and logs no try', async () => {
  const home = await homeWith('one', 'two', 'six')
  const words = []
  while (words.length < 3) {
    const active = valueOf(await dealRound(home.world, '', HANGMAN))
    recordTry(home.world, { ...active, round: await after(active.round, { type: 'give-up' }) })
    words.push(active.round.record.puzzle.word)
  }
  expect(words.sort()).toEqual(['one', 'six', 'two'])
  expect(home.world.profile.tries.all()).toEqual([])
})

test('a match goes through a list together, and each try is its own player’s', async () => {
  const home = await homeWith('one', 'two', 'six', 'ten')
  const players = [await home.addPlayer('Ann'), await home.addPlayer('Bo')]
  await home.ask.startMatch({ players, rounds: 2, keeper: 'computer', game: HANGMAN })
  const words = new Set()
  for (let turn = 0; turn < 4; turn++) {
    await home.ask.playTurn()
    words.add((await home.finish()).secret)
  }
  expect(words.size).toBe(4)
  expect(players.map((id) => home.world.profile.tries.within(id).all().length)).toEqual([2, 2])
})

test('a run against the clock goes on when every word is mastered and none is due', async () => {
  const home = await homeWith('one', 'two')
  await home.ask.startRound({ ...HANGMAN, clock: true })
  for (let won = 0; won < 6; won++) await home.finish()
  expect(await home.ask.currentRound()).toMatchObject({ status: 'playing', clock: { solved: 6 } })
})

test('tries from another computer are added, and only once', async () => {
  const [here, there] = [await homeWith('library'), await homeWith('library')]
  await spell(here, 'libary')
  await there.pass(MINUTE)
  await spell(there, 'liberry')
  const { bytes } = valueOf(await writeArchive(there.world.profile, there.now))
  await here.ask.restoreBackup(bytes)
  await here.ask.restoreBackup(bytes)
  expect((await here.ask.listReport('week')).players).toMatchObject([
    { words: [{ tries: 2, misspellings: ['liberry', 'libary'] }] },
  ])
})

test('the place and the missed words of release 1 go to each player', async () => {
  const list = { ...listOf(...'abcdef'), edition: 'e' }
  const deck = { id: 'week', edition: 'e', size: 6, seed: 5, dealt: 3, missed: [4] }
  const dealt = shuffled([0, 1, 2, 3, 4, 5], seededRandom(5)).slice(0, 3)
  const carried = { dealt: dealt.map((place) => 'abcdef'[place]), waiting: ['e'] }
  expect(decksOf([{ id: 'ann' }, { id: 'bo' }], [deck], [list])).toMatchObject([carried, carried])

  const home = openSample()
  const [{ id }] = await home.ask.wordLists()
  expect((await home.ask.startRound({ mode: 'hangman', list: id })).list.position).toBe(2)
})

test.each(['pictures', 'beginner'])(
  'with %s, a list deals its pictured words, or all if it has none',
  async (option) => {
    const home = await homeWith(
      'because',
      'though',
      { word: 'cat', picture: 'cat' },
      { word: 'dog', picture: 'dog' },
    )
    const dealTwo = async (setup) => {
      const first = await home.win(setup)
      const second = await home.win(setup)
      return [[first.secret, second.secret].sort(), second.list]
    }
    const setup = { ...HANGMAN, [option]: true }
    expect(await dealTwo(setup)).toMatchObject([['cat', 'dog'], { position: 2, size: 2 }])
    expect(await dealTwo(setup)).toMatchObject([['cat', 'dog'], { position: 2, size: 2 }])
    expect(await dealTwo(HANGMAN)).toMatchObject([['because', 'though'], { position: 4, size: 4 }])

    await home.ask.saveWordList(listOf('was', 'said'))
    expect(await dealTwo(setup)).toMatchObject([['said', 'was'], { size: 2 }])
  },
)

test('a round does not show a name that is made of the list’s words', async () => {
  const { ask } = openHome()
  const words = ['owl', 'wren', 'jay', 'rook'].map((word) => ({ word }))
  for (const [name, shown] of [
    ['owl, wren, jay…', 'My words'],
    ['Birds, week 1', 'Birds, week 1'],
  ]) {
    const { id } = await ask.saveWordList({ name, language: 'en', words })
    for (const mode of ['hangman', 'spell']) {
      expect((await ask.startRound({ mode, list: id })).subtitle).toBe(shown)
    }
  }
})
