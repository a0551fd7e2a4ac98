import { message } from '#catalogue/message'
import { symbolName } from '#catalogue/safe-symbols'
import type { SafePosition } from '#contract/safe'
import { seededRandom, type Random } from '../../../core/random'
import { nearest, type Puzzle } from '../../../core/training/puzzle'
import { rowFor } from '../../../safe/marking'
import { positionOf, spaceOf } from '../../../safe/space'
import { reasonOut } from './reasoning'

const MOST_STEPS = 10
/** A puzzle of more steps than this is set on the classic safe. */
const MOST_ON_SMALL = 5
const MOST_ROWS = 5
const TRIES = 150

/** Null unless just one combination fits, and plain reasoning finds it. */
export function puzzleAt(position: SafePosition): Puzzle<'crack-safe'> | null {
  const found = reasonOut(position)
  if (!found || found.reasoning.length > MOST_STEPS || positionOf(position).pile.length !== 1)
    return null
  const symbols = [...found.secret].map((symbol) => symbolName(position.level, symbol))
  return {
    kind: 'combination',
    question: message('puzzle.combination'),
    board: position,
    answers: [found.secret],
    label: message('puzzle.safe.label', { symbols }),
    reasoning: found.reasoning,
  }
}

/** Adds rows until they are enough, and then drops those that the reasoning never looks at. */
function draw(empty: SafePosition, random: Random): Puzzle<'crack-safe'> | null {
  const space = spaceOf(empty.level)
  const any = (): string => space.textOf(random(space.secrets))
  const secret = any()
  // One symbol all the way is what someone tries without looking.
  if (new Set(secret).size === 1) return null
  const history = [...new Set(Array.from({ length: MOST_ROWS }, any))]
    .filter((guess) => guess !== secret)
    .map((guess) => rowFor(guess, secret, empty.byPlace))
  const used = reasonOut({ ...empty, history })?.reasoning.flatMap(({ rows = [] }) => rows)
  return used ? puzzleAt({ ...empty, history: history.filter((_, at) => used.includes(at)) }) : null
}

export function makePuzzle(
  steps: number,
  beginner: boolean,
  seed: number,
): ReturnType<typeof draw> {
  const random = seededRandom(seed)
  const level = beginner || steps <= MOST_ON_SMALL ? 'small' : 'classic'
  return nearest(steps, TRIES, () => draw({ level, byPlace: beginner, history: [] }, random))
}
