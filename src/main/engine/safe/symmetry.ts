import type { Safe } from '#contract/safe'
import { countTo, type Pile, type Position } from '../deduction/space'

// Two guesses are equally good if one turns into the other by moving places and renaming symbols in
// a way that leaves every earlier guess as it was. Symbols that no guess has used may be renamed
// freely, and so may those that are ruled out. Only the lowest guess of each such set is kept.

/** Where each place takes its symbol from, and what each symbol that has been asked becomes. */
interface Mirror {
  from: number[]
  rename: number[]
}

const REMEMBERED = 200

function orders(places: number[]): number[][] {
  if (places.length <= 1) return [places]
  return places.flatMap((first) =>
    orders(places.filter((place) => place !== first)).map((rest) => [first, ...rest]),
  )
}

/** The renaming with which a move of the places leaves the guesses as they were, if there is one. */
function mirrorOf(from: number[], guesses: number[]): Mirror | null {
  const rename: number[] = []
  for (const guess of guesses) {
    for (let place = 0; place < from.length; place++) {
      const was = (guess >> (4 * (from[place] as number))) & 15
      const becomes = (guess >> (4 * place)) & 15
      if ((rename[was] ??= becomes) !== becomes) return null
    }
  }
  return { from, rename }
}

/** The guesses worth comparing in a position. `packed` has four bits for each place. */
export function symmetryOf(safe: Safe, packed: Int32Array): (position: Position) => Pile {
  const { places, symbols, repeats } = safe
  const everyOrder = orders([...countTo(places)])
  const everySymbol = [...countTo(symbols.length)]
  const everyGuess = countTo(packed.length)
  const remembered = new Map<string, Pile>()

  function symbolsIn(combinations: Iterable<number>): number {
    let used = 0
    for (const combination of combinations)
      for (let place = 0; place < places; place++)
        used |= 1 << (((packed[combination] as number) >> (4 * place)) & 15)
    return used
  }

  function lowest(mirrors: Mirror[], out: number[], unused: number[]): Pile {
    const names = new Int8Array(symbols.length)
    const kinds = everySymbol.map((symbol) =>
      out.includes(symbol) ? out : unused.includes(symbol) ? unused : null,
    )
    const hasLowerImage = (guess: number, { from, rename }: Mirror): boolean => {
      for (let symbol = 0; symbol < names.length; symbol++) names[symbol] = -1
      let [outs, fresh] = [0, 0]
      for (let place = places - 1; place >= 0; place--) {
        const moved = (guess >> (4 * (from[place] as number))) & 15
        let symbol = rename[moved] ?? moved
        if (kinds[symbol] === out) symbol = out[repeats ? 0 : outs++] as number
        else if (kinds[symbol] === unused) {
          if (names[symbol] === -1) names[symbol] = unused[fresh++] as number
          symbol = names[symbol] as number
        }
        const own = (guess >> (4 * place)) & 15
        if (symbol !== own) return symbol < own
      }
      return false
    }
    return everyGuess.filter(
      (guess) => !mirrors.some((mirror) => hasLowerImage(packed[guess] as number, mirror)),
    )
  }

  return ({ pile, asked }) => {
    const [possible, used] = [symbolsIn(pile), symbolsIn(asked)]
    const out = everySymbol.filter((symbol) => !(possible & (1 << symbol)))
    const unused = everySymbol.filter((symbol) => possible & ~used & (1 << symbol))
    const guesses = asked.map((guess) => packed[guess] as number)
    const mirrors = everyOrder.flatMap((order) => mirrorOf(order, guesses) ?? [])
    if (mirrors.length === 1 && out.length < 2 && unused.length < 2) return everyGuess

    const key = JSON.stringify([out, unused, mirrors.length > 1 && mirrors])
    if (remembered.size > REMEMBERED) remembered.clear()
    const choices = remembered.get(key) ?? lowest(mirrors, out, unused)
    remembered.set(key, choices)
    return choices
  }
}
