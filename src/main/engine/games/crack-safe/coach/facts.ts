import { SAFES, type SafePosition } from '#contract/safe'
import type { Certainties } from '#contract/games/crack-safe'
import { countTo, type Pile } from '../../../deduction/space'
import { spaceOf, type SafeSpace } from '../../../safe/space'

/** More rows than this are no longer a reason that a person can check at a glance. */
const MOST_ROWS = 3

/** What every combination of a pile has in common. */
export function certaintiesOf({ level }: SafePosition, pile: Pile): Certainties {
  const { places, symbols } = SAFES[level]
  const space = spaceOf(level)
  const seen = Array.from({ length: places }, () => 0)
  const least = [...symbols].map(() => places)
  const uses = new Uint8Array(symbols.length)
  for (const combination of pile) {
    uses.fill(0)
    for (let place = 0; place < places; place++) {
      const symbol = space.symbolAt(combination, place)
      seen[place] = (seen[place] as number) | (1 << symbol)
      uses[symbol] = (uses[symbol] as number) + 1
    }
    uses.forEach((count, symbol) => (least[symbol] = Math.min(count, least[symbol] as number)))
  }
  return {
    places: seen.map((bits) => [...symbols].filter((_, at) => bits & (1 << at)).join('')),
    present: [...symbols].map((symbol, at) => symbol.repeat(least[at] ?? 0)).join(''),
  }
}

function* choose(from: number[], size: number): Generator<number[]> {
  if (size === 0) return yield []
  for (const [at, first] of from.entries())
    for (const rest of choose(from.slice(at + 1), size - 1)) yield [first, ...rest]
}

/** Finds which rows prove a fact. */
export class Proofs {
  private readonly space: SafeSpace
  /** For each combination, a bit for every row that it agrees with. */
  private readonly agrees: Uint16Array

  constructor(private readonly position: SafePosition) {
    const space = (this.space = spaceOf(position.level, position.byPlace))
    this.agrees = new Uint16Array(space.secrets)
    position.history.forEach((row, at) => {
      const [guess, answer] = [space.numberOf(row.guess), space.answerOf(row)]
      for (let secret = 0; secret < space.secrets; secret++)
        if (space.answer(guess, secret) === answer)
          this.agrees[secret] = (this.agrees[secret] as number) | (1 << at)
    })
  }

  /** The fewest rows, counted from 0, that rule out every such combination. Null if a few cannot. */
  rowsAgainst(isSuch: (combination: number) => boolean): number[] | null {
    const escapes = new Set<number>()
    for (let secret = 0; secret < this.space.secrets; secret++)
      if (isSuch(secret)) escapes.add(this.agrees[secret] as number)
    const escaping = [...escapes]
    const everyRow = [...countTo(this.position.history.length)]
    for (let size = 1; size <= MOST_ROWS; size++) {
      for (const rows of choose(everyRow, size)) {
        const bits = rows.reduce((all, row) => all | (1 << row), 0)
        if (escaping.every((agreed) => (agreed & bits) !== bits)) return rows
      }
    }
    return null
  }
}
