import { randomUUID } from 'node:crypto'
import { seededRandom } from '../../src/main/engine/core/random'
import { listKey } from '../../src/main/storage/rows'
import { hashOf } from '../../src/main/storage/saved-file'

const WEEK_MS = 7 * 86_400_000

export interface Year {
  weeks: number
  /** Of each pupil at each week's list. */
  tries: number
  words: string[]
}

interface TryRow {
  id: string
  list: string
  word: string
  at: string
  misspellings: string[]
}

/** A pupil's tries at one week's list, which would take hours to play. A third are wrong. */
export function triesOf(pupil: string, week: number, { weeks, tries, words }: Year): TryRow[] {
  const random = seededRandom(parseInt(hashOf(pupil + week).slice(0, 7), 16))
  const list = `week-${week}`
  return Array.from({ length: tries }, (_, at) => {
    const word = words[at % words.length] ?? ''
    const right = random(3) > 0
    return {
      id: `${pupil}/${listKey(list)}/${randomUUID()}`,
      list,
      word,
      at: new Date(Date.now() - (weeks - week + 1) * WEEK_MS + at * 60_000).toISOString(),
      mode: 'spell',
      step: at < words.length ? 'gaps' : 'whole',
      right,
      helped: random(20) === 0,
      misspellings: right ? [] : [[...word].toSpliced(random(word.length), 1).join('')],
    }
  })
}

export function backupWith(tables: object): string {
  const madeAt = new Date().toISOString()
  return JSON.stringify({ kind: 'guesswork-backup', version: 2, madeAt, tables })
}

export function pupilRows(count: number): { id: string }[] {
  const namedAt = new Date().toISOString()
  return Array.from({ length: count }, (_, number) => {
    const id = number === 0 ? 'first' : randomUUID()
    const name = `Pupil ${number + 1}`
    return { id, identities: [id], name, initials: 'P', colour: 'teal', rung: 0, namedAt }
  })
}

/** The round in which a try was made. */
function roundOf({ id, list, word, at, misspellings }: TryRow, number: number): object {
  const [playerId, , roundId] = id.split('/')
  const puzzle = {
    word,
    language: 'en',
    source: `list/${list}`,
    clue: 'A sentence of the usual length that gives away what the word means',
    caption: list,
    step: 'whole',
    gaps: [1, 3],
    scrambled: [...word].reverse(),
    extraKeys: '',
  }
  const moves = [...misspellings, word].map((text) => ({ type: 'guess', text }))
  return {
    id: `${playerId}/${Math.floor(number / 100)}/${roundId}`,
    roundId,
    number,
    mode: 'spell',
    playerId,
    at,
    date: at.slice(0, 10),
    record: { setup: { mode: 'spell', list }, puzzle, moves },
    grade: {},
  }
}

/** A year of weekly lists, with every try and its round. */
export function schoolBackup(pupils: number, year: Year): string {
  const weeks = Array.from({ length: year.weeks }, (_, at) => at + 1)
  const players = pupilRows(pupils)
  const tries = players.map(({ id }) => weeks.flatMap((week) => triesOf(id, week, year)))
  const words = year.words.map((word) => ({ word }))
  const at = new Date().toISOString()
  return backupWith({
    players,
    rounds: tries.flatMap((own) => own.map(roundOf)),
    lists: weeks.map((week) => ({
      id: `week-${week}`,
      name: `Week ${week}`,
      language: 'en',
      at,
      words,
    })),
    tries: tries.flat(),
  })
}
