import { message, type Message } from '#catalogue/message'
import { sum } from './arrays'
import type { RoundSummary } from './game'
import { isSettled, type Rating } from './rating'

const FEWEST_ROUNDS = 10
/** In standard errors. A smaller gap between two runs of rounds may well be luck. */
const CLEAR_GAP = 2.75
/** The same for a rating, whose deviations are on the cautious side already. */
const CLEAR_RISE = 1.65

/** From this mean mark there is hardly anything left to improve. */
const TOP_SKILL = 95

/** A round that was played without help. */
export interface Showing {
  spread: RoundSummary['spread']
  won: boolean
  /** The coach's mark. */
  skill?: number
}

const mean = (values: number[]): number => sum(values) / values.length

function halves<Item>(items: Item[]): [Item[], Item[]] {
  const half = Math.floor(items.length / 2)
  return [items.slice(0, half), items.slice(half)]
}

/** The means of the earlier and the later half, and the gap that luck would hardly explain. */
function compare(values: number[]): { before: number; now: number; clear: number } | undefined {
  if (values.length < FEWEST_ROUNDS) return undefined
  const [earlier, later] = halves(values)
  const squaredError = (run: number[]): number =>
    mean(run.map((value) => (value - mean(run)) ** 2)) / (run.length - 1)
  const clear = CLEAR_GAP * Math.sqrt(squaredError(earlier) + squaredError(later))
  return { before: mean(earlier), now: mean(later), clear }
}

const shareWon = (rounds: Showing[]): number => mean(rounds.map(({ won }) => Number(won)))

/** Giving up after a good start would shorten the rounds that are won, and raise every mark. */
function keptWinning(rounds: Showing[]): boolean {
  const [before = 0, now = 0] = halves(rounds).map(shareWon)
  return now > 0 && now >= before
}

function fewerGuesses(rounds: Showing[]): Message | undefined {
  // Misses are left out: they depend on the word as much as on the player.
  const wins = rounds.filter(({ won, spread }) => won && spread.unit === 'guesses')
  const guesses = compare(wins.map(({ spread }) => spread.count))
  if (!guesses || !keptWinning(rounds) || guesses.before - guesses.now <= guesses.clear) return
  return message('improved.guesses', { before: guesses.before, now: guesses.now })
}

function moreSkill(rounds: Showing[]): Message | undefined {
  const skill = compare(rounds.flatMap((round) => round.skill ?? []))
  if (!skill || !keptWinning(rounds) || skill.now - skill.before <= Math.max(1, skill.clear)) return
  return message('improved.skill', { before: Math.round(skill.before), now: Math.round(skill.now) })
}

/** The climb of the first rounds only finds the player's level, so it is left out. */
function higherRating({ history }: Rating): Message | undefined {
  const [first, last] = [history.find(isSettled), history.at(-1)]
  if (!first || !last) return
  if (last.rating - first.rating <= CLEAR_RISE * Math.hypot(first.deviation, last.deviation)) return
  return message('improved.rating', { before: first.rating, now: last.rating })
}

function topSkill(rounds: Showing[]): Message | undefined {
  const latest = rounds.filter(({ skill }) => skill !== undefined).slice(-FEWEST_ROUNDS)
  const skill = mean(latest.flatMap((round) => round.skill ?? []))
  // A round that ends after its opening is marked for that alone.
  if (latest.length < FEWEST_ROUNDS || skill < TOP_SKILL || shareWon(latest) <= 0.5) return
  return message('improved.at-the-top', { skill: Math.round(skill) })
}

/** One sentence on what has improved, from a game's latest rounds, oldest first. */
export function improvementOf(rounds: Showing[], rating?: Rating): Message {
  // Moving to an easier level is no improvement.
  const alike = rounds.filter(({ spread }) => spread.chart === rounds.at(-1)?.spread.chart)
  return (
    fewerGuesses(alike) ??
    moreSkill(alike) ??
    (rating && higherRating(rating)) ??
    topSkill(alike) ??
    message(alike.length < FEWEST_ROUNDS ? 'improved.too-soon' : 'improved.nothing')
  )
}
