import type { LoggedMove } from '../../core/moves'
import type { WordSolver } from '../../words/word-solver'
import { gameOf, isPlainlySpelled, knowledgeOf } from './knowledge'
import { saltOf } from './puzzle'
import { hiddenKeys, type State } from './rules'

/** With nothing to reason from, the hint is simply one of the word's letters. */
export async function hint(state: State, solver: WordSolver): Promise<string> {
  const best = isPlainlySpelled(state) && (await solver.nextHint(await gameOf(state, solver)))
  return best && state.keys.includes(best) ? best : (hiddenKeys(state)[0] ?? '')
}

export async function computerMove(state: State, solver: WordSolver): Promise<LoggedMove | null> {
  const { pending, puzzle } = state
  if (!pending) return null
  if (pending === 'hint') return { type: 'suggest', letter: await hint(state, solver) }
  const { spelling, fits } = await solver.dodge(knowledgeOf(state), pending.guess, saltOf(puzzle))
  return { type: 'dodge', word: spelling, fits }
}
