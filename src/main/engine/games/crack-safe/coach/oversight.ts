import { message, type Message } from '#catalogue/message'
import { symbolAsObject } from '#catalogue/safe-symbols'
import type { Certainties, Oversight } from '#contract/games/crack-safe'
import { SAFES, type SafePosition } from '#contract/safe'
import { isTrueOf, rowFor } from '../../../safe/marking'
import { spaceOf } from '../../../safe/space'
import { Proofs } from './facts'

/** Why a try cannot be the combination, and the rows that show it. */
export interface Objection {
  oversight: Oversight
  rows: number[]
  text: Message
}

/** Something certain that a try goes against. */
interface Fact {
  oversight: Exclude<Oversight, 'order' | 'clash'>
  symbol: string
  place?: number
  isBrokenBy(combination: number): boolean
}

function brokenFacts({ level }: SafePosition, known: Certainties, guess: string): Fact[] {
  const { symbols } = SAFES[level]
  const space = spaceOf(level)
  const isAt = (combination: number, symbol: string, place: number): boolean =>
    symbols[space.symbolAt(combination, place)] === symbol
  const has = (combination: number, symbol: string): boolean =>
    known.places.some((_, place) => isAt(combination, symbol, place))

  const ruledOut = [...new Set(guess)]
    .filter((symbol) => !known.places.join('').includes(symbol))
    .map((symbol): Fact => ({
      oversight: 'ruled-out',
      symbol,
      isBrokenBy: (it) => has(it, symbol),
    }))
  const leftOut = [...new Set(known.present)]
    .filter((symbol) => !guess.includes(symbol))
    .map((symbol): Fact => ({
      oversight: 'left-out',
      symbol,
      isBrokenBy: (it) => !has(it, symbol),
    }))
  const byPlace = known.places.flatMap((possible, place): Fact[] => {
    const symbol = guess.charAt(place)
    if (possible.includes(symbol)) return []
    const wrong: Fact = {
      oversight: 'wrong-place',
      symbol,
      place,
      isBrokenBy: (it) => isAt(it, symbol, place),
    }
    if (possible.length > 1) return [wrong]
    return [
      {
        oversight: 'moved',
        symbol: possible,
        place,
        isBrokenBy: (it) => !isAt(it, possible, place),
      },
      wrong,
    ]
  })
  return [...ruledOut, ...leftOut, ...byPlace]
}

/** The first row whose answer would have been another if this try were the combination. */
function clash({ history }: SafePosition, guess: string): Objection | null {
  const at = history.findIndex((row) => !isTrueOf(guess, row))
  const row = history[at]
  if (!row) return null
  const { exact, near } = rowFor(row.guess, guess)
  const answer = message('safe.answer', { exact, near })
  const text =
    exact === row.exact && near === row.near
      ? message('safe-coach.clash-marks', { row: at + 1 })
      : message('safe-coach.clash', { row: at + 1, answer })
  return { oversight: 'clash', rows: [at], text }
}

/** The reason that takes the fewest rows to see. Null if the try can be the combination. */
export function reasonAgainst(
  position: SafePosition,
  known: Certainties,
  guess: string,
): Objection | null {
  const clashing = clash(position, guess)
  if (!clashing) return null

  const proofs = new Proofs(position)
  const [plainest] = brokenFacts(position, known, guess)
    .flatMap((fact) => {
      const rows = proofs.rowsAgainst(fact.isBrokenBy)
      return rows ? { ...fact, rows } : []
    })
    .sort((a, b) => a.rows.length - b.rows.length)
  const otherSymbols = known.present !== [...guess].sort().join('')
  if (known.present.length === guess.length && otherSymbols && plainest?.rows.length !== 1)
    return { oversight: 'order', rows: [], text: message('safe-coach.order-missed') }
  if (!plainest) return clashing

  const { oversight, rows, symbol, place = 0 } = plainest
  const values = {
    count: rows.length,
    rows: rows.map((row) => String(row + 1)),
    symbol: symbolAsObject(position.level, symbol),
    place: place + 1,
  }
  return { oversight, rows, text: message(`safe-coach.${oversight}`, values) }
}
