// Rewrites the computer's strategies for the safes, in about three minutes. Run it after changing the
// search: npm run safe-strategies [-- LEVEL...]
import { readFileSync, writeFileSync } from 'node:fs'
import { format } from 'prettier'
import { SAFE_LEVELS, type SafeLevel } from '#contract/safe'
import { rankGuesses, type Choice } from '../src/main/engine/deduction/estimate'
import { Search, type SearchLimits } from '../src/main/engine/deduction/search'
import { choicesAt, opening, split, type Position } from '../src/main/engine/deduction/space'
import { readStrategy, spreadOf, writeStrategy } from '../src/main/engine/deduction/strategy'
import type { Opening } from '../src/main/engine/safe/openings'
import { spaceOf } from '../src/main/engine/safe/space'

interface Plan extends SearchLimits {
  /** A larger pile gets the most promising guess, with no search. */
  searchUpTo?: number
}

/** How many guesses to follow after none, one, two and so on have been asked. */
const widths =
  (...each: number[]) =>
  ({ asked }: Position): number =>
    each[Math.min(asked.length, each.length - 1)] ?? 1

const PLANS: Record<SafeLevel, Plan> = {
  small: {},
  classic: {},
  // Wide enough to reach the proven optimum.
  digits: { tries: 7, width: widths(1, 3, 250, 300, 60) },
  large: { tries: 7, width: widths(1, 1, 3), searchUpTo: 300 },
}

type Solver = (position: Position) => Choice

function solverFor(level: SafeLevel): Solver {
  const space = spaceOf(level)
  const { searchUpTo = Infinity, ...limits } = PLANS[level]
  let current: { search: Search; depth: number } | undefined
  return (position) => {
    const { pile, asked } = position
    // Positions come depth first, so one search serves all that lie below the one it began in.
    if (current && asked.length <= current.depth) current = undefined
    if (pile.length <= searchUpTo)
      current ??= { search: new Search(space, pile, limits), depth: asked.length }
    const best = current ? current.search.best(position) : rankGuesses(space, position)[0]
    if (!best) throw new Error(`No strategy for ${level} keeps within ${limits.tries} tries.`)
    return best
  }
}

/** The best second try after each kind of first one, which the coach has no time to work out. */
function openingsOf(level: SafeLevel, solve: Solver): Opening[] {
  const space = spaceOf(level)
  const start = opening(space)
  const openings = Array.from(choicesAt(space, start), (first) => {
    const parts = [...split(space, start.pile, first)].filter(([answer]) => answer !== space.found)
    const replies = parts.map(([answer, pile]): Opening['replies'][number] => {
      const { guess, total } = solve({ pile, asked: [first] })
      return { answer, guess: space.textOf(guess), total }
    })
    const total = replies.reduce((sum, reply) => sum + reply.total, space.secrets)
    return { guess: space.textOf(first), total, replies }
  })
  return openings.sort((a, b) => a.total - b.total)
}

function fileOf(name: string): URL {
  return new URL(`../src/main/engine/safe/strategies/${name}.json`, import.meta.url)
}

async function write(name: string, value: unknown): Promise<void> {
  writeFileSync(
    fileOf(name),
    await format(JSON.stringify(value), { parser: 'json', printWidth: 100 }),
  )
}

/** For a file that has an entry for every level. */
async function update(name: string, level: SafeLevel, value: unknown): Promise<void> {
  await write(name, { ...JSON.parse(readFileSync(fileOf(name), 'utf8')), [level]: value })
}

const named = process.argv.slice(2)
const unknown = named.filter((name) => !SAFE_LEVELS.some((level) => level === name))
if (unknown.length > 0) throw new Error(`The levels are ${SAFE_LEVELS.join(', ')}, not ${unknown}.`)

for (const level of SAFE_LEVELS.filter((level) => named.length === 0 || named.includes(level))) {
  const space = spaceOf(level)
  const solve = solverFor(level)
  const guesses = writeStrategy(space, (position) => solve(position).guess)
  const spread = spreadOf(space, readStrategy(space, guesses))
  await write(level, guesses)
  await update('spreads', level, spread)
  await update('openings', level, PLANS[level].searchUpTo ? [] : openingsOf(level, solve))
  const total = spread.reduce((sum, secrets, tries) => sum + secrets * tries, 0)
  const average = (total / space.secrets).toFixed(4)
  console.log(`${level}: ${total} in all, ${average} on average, ${spread.length - 1} at most`)
}
