/** Gives a uniform whole number from 0 up to, but not including, `below`. */
export type Random = (below: number) => number

/** A repeatable stream (SplitMix32). Its output is frozen: daily puzzles depend on it. */
export function seededRandom(seed: number): Random {
  let state = seed | 0
  return (below) => {
    state = (state + 0x9e3779b9) | 0
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad)
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97)
    return Math.floor((((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32) * below)
  }
}

export function pick<T>(items: readonly T[], random: Random): T {
  const item = items[random(items.length)]
  if (item === undefined) throw new RangeError('There is nothing to pick from.')
  return item
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items]
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1)
    ;[result[last], result[other]] = [result[other] as T, result[last] as T]
  }
  return result
}

const MOST_DRAWS = 64

/** Draws until something is good enough. Undefined if nothing seems to be. */
export function drawUntil<T>(
  draw: (attempt: number) => T,
  isGood: (drawn: T) => boolean,
): T | undefined {
  for (let attempt = 0; attempt < MOST_DRAWS; attempt++) {
    const drawn = draw(attempt)
    if (isGood(drawn)) return drawn
  }
  return undefined
}
