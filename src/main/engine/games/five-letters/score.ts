import { WORD_LENGTH, type FiveRow } from '#contract/five'
import { PAR } from '#contract/games/five-letters'
import type { Mark } from '#contract/marks'
import { sum, timesIn } from '../../core/arrays'
import type { RoundSummary } from '../../core/game'
import { isFound } from '../../deduction/marks'
import { foundIn, keyedRows } from '../../five/rows'
import { levelOf } from './levels'
import { ratedAs } from './rating'
import type { State } from './rules'

const TRAIL: Record<Mark, string> = { here: '🔵', elsewhere: '🔶', absent: '➖' }
const TEAM_POINTS = { found: 5, placed: 10, solved: 20 }

export function scoreOf({ status, history }: State): number {
  return status === 'won' ? Math.round((PAR.points * PAR.tries) / history.length) : 0
}

export function summary(state: State): RoundSummary {
  const { history, hintedAt } = state
  return {
    score: scoreOf(state),
    helped: hintedAt !== null,
    spread: { chart: levelOf(state), unit: 'guesses', count: history.length },
    trail: history.map(({ marks }) => marks.map((mark) => TRAIL[mark]).join('')).join('\n'),
    rated: ratedAs(state),
  }
}

/** What all that these rows have found out is worth. */
function worthOf(rows: FiveRow[]): number {
  const found = rows.map(foundIn)
  const letters = [...new Set(found.flat())].map((letter) =>
    Math.max(...found.map((own) => timesIn(own, letter))),
  )
  const places = Array.from({ length: WORD_LENGTH }, (_, place) =>
    Number(rows.some(({ marks }) => marks[place] === 'here')),
  )
  const solved = rows.some(({ marks }) => isFound(marks))
  return (
    TEAM_POINTS.found * sum(letters) +
    TEAM_POINTS.placed * sum(places) +
    (solved ? TEAM_POINTS.solved : 0)
  )
}

/** A row scores only for what no row before it had found. */
export function teamPoints(state: State): number[] {
  const rows = keyedRows(state)
  return rows.map((_, at) => worthOf(rows.slice(0, at + 1)) - worthOf(rows.slice(0, at)))
}
