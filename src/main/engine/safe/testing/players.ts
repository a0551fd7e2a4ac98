import { SAFES } from '#contract/safe'

// People who play the safe, written apart from the game and its coach and sharing no code with them.

export function combinationsOf(level) {
  const { places, symbols, repeats } = SAFES[level]
  let all = ['']
  for (let place = 0; place < places; place++)
    all = all.flatMap((start) => [...symbols].map((symbol) => start + symbol))
  return repeats ? all : all.filter((text) => new Set(text).size === places)
}

/** By the textbook's formula: the symbols in common, less those in place. */
export function pegsFor(guess, secret) {
  const uses = (text, symbol) => text.split(symbol).length - 1
  const exact = [...guess].filter((symbol, place) => secret[place] === symbol).length
  const common = [...new Set(guess)].map((it) => Math.min(uses(guess, it), uses(secret, it)))
  return { exact, near: common.reduce((sum, count) => sum + count) - exact }
}

export function fitsRow(secret, row) {
  const { exact, near } = pegsFor(row.guess, secret)
  return exact === row.exact && near === row.near
}

const anyOf = (all, random) => all[random(all.length)]
const fitting = (all, rows) => all.filter((text) => rows.every((row) => fitsRow(text, row)))
const mixed = (all) => all.filter((text) => new Set(text).size >= 3)

/** Each is given the combinations that it has not tried, the rows so far and a source of chance. */
export const PLAYERS = {
  /** Tries only what fits every row, with mixed symbols where it can. */
  careful(all, rows, random) {
    const left = fitting(all, rows)
    return anyOf(mixed(left).length > 0 ? mixed(left) : left, random)
  },
  thoughtless: (all, _rows, random) => anyOf(all, random),
  /** Remembers the last row, and which symbols have had no peg at all. */
  forgetful(all, rows, random) {
    const dead = rows.flatMap(({ guess, exact, near }) => (exact + near === 0 ? [...guess] : []))
    const left = fitting(all, rows.slice(-1)).filter((it) => !dead.some((out) => it.includes(out)))
    return anyOf(mixed(left).length > 0 ? mixed(left) : left, random)
  },
  /** Works out a try that fits, and then slips in symbols from a row that had no peg. */
  wasteful(all, rows, random) {
    if (rows.length < 2) return ['1122', '3344'][rows.length]
    const sound = PLAYERS.careful(all, rows, random)
    const blank = rows.find(({ exact, near }) => exact + near === 0)
    const spoilt = blank && blank.guess.slice(1, 3) + sound.slice(2)
    return all.includes(spoilt) && random(3) > 0 ? spoilt : sound
  },
  /** Counts the first symbols one by one before it thinks. */
  plodding: (all, rows, random) =>
    rows.length < 3
      ? all.find((text) => new Set(text).size === 1)
      : PLAYERS.careful(all, rows, random),
}

/** The rows of one round. */
export function playOut(player, level, secret, random) {
  let untried = combinationsOf(level)
  const rows = []
  while (rows.at(-1)?.guess !== secret && rows.length < SAFES[level].tries) {
    const guess = player(untried, rows, random)
    rows.push({ guess, ...pegsFor(guess, secret) })
    untried = untried.filter((text) => text !== guess)
  }
  return rows
}
