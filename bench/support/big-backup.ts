import { randomUUID } from 'node:crypto'
import { dateOf, dayOf } from '../../src/main/engine/core/calendar'
import { seededRandom } from '../../src/main/engine/core/random'
import { backupWith, pupilRows } from './school-backup'

export const BIG = {
  players: 200,
  days: 1826,
  rounds: 100_000,
  lists: 200,
  longLists: 5,
  longList: 50_000,
}

const random = seededRandom(1)
const times = <T>(length: number, make: (at: number) => T): T[] =>
  Array.from({ length }, (_, at) => make(at))
const today = dayOf(new Date())

function dailiesOf(playerId: string): object[] {
  return times(BIG.days, (day) => dateOf(today - BIG.days + day)).flatMap((date) =>
    ['guess-number', 'hangman'].map((mode) => {
      const id = `${playerId}/${mode}/${date}`
      return { id, mode, playerId, date, won: random(10) > 0, guesses: 3, trail: '⬜⬜🟩' }
    }),
  )
}

/** A round of 1 to 100, won by halving. */
function round(number: number): object {
  const range = { min: 1, max: 100 }
  const secret = 1 + random(range.max)
  const moves = []
  for (let { min, max } = range, guess = 0; guess !== secret;) {
    guess = Math.floor((min + max) / 2)
    moves.push({ type: 'guess', text: String(guess) })
    if (guess < secret) min = guess + 1
    else max = guess - 1
  }
  const setup = { mode: 'guess-number', level: 'intermediate' }
  const date = dateOf(today - BIG.days + Math.floor((number / BIG.rounds) * BIG.days))
  const roundId = randomUUID()
  return {
    id: `first/${Math.floor(number / 100)}/${roundId}`,
    roundId,
    number,
    mode: setup.mode,
    playerId: 'first',
    at: `${date}T12:00:00.000Z`,
    date,
    record: { setup, puzzle: { level: setup.level, range, secret, lives: null }, moves },
    grade: { skill: 100 },
  }
}

function list(number: number, size: number, at: string): object {
  const word = (): string => times(8, () => String.fromCharCode(97 + random(26))).join('')
  const words = times(size, () => ({ word: word(), clue: `${word()} ${word()}` }))
  return {
    id: randomUUID(),
    name: `List ${number + 1}`,
    language: 'en',
    at,
    words,
  }
}

/** A school's years of play. Everyone has played every daily, and the first player all the rounds. */
export function bigBackup(): string {
  const at = new Date().toISOString()
  const players = pupilRows(BIG.players)
  const tables = {
    players,
    dailies: players.flatMap(({ id }) => dailiesOf(id)),
    rounds: times(BIG.rounds, round),
    lists: times(BIG.lists + BIG.longLists, (n) => list(n, n < BIG.lists ? 20 : BIG.longList, at)),
  }
  return backupWith(tables)
}
