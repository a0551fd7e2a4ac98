import type { LoggedMove } from '#contract/moves'
import type { HangmanServices } from './jobs'
import { isPlainlySpelled, knowledgeOf, playedOf } from './knowledge'
import { saltOf } from './puzzle'
import { hiddenKeys, type State } from './rules'

/** For a beginner, or with nothing to reason from, the hint is simply the word's next letter. */
export async function hint(state: State, services: HangmanServices): Promise<string> {
  const best =
    !state.puzzle.offeredKeys &&
    isPlainlySpelled(state) &&
    (await services.jobs.nextHint(await playedOf(state, services)))
  return best && state.keys.includes(best) ? best : (hiddenKeys(state)[0] ?? '')
}

export async function computerMove(
  state: State,
  services: HangmanServices,
): Promise<LoggedMove<'hangman'> | null> {
  const { pending, puzzle } = state
  if (!pending) return null
  if (pending === 'hint') return { type: 'suggest', letter: await hint(state, services) }
  const held = state.turns.at(-1)?.dodge?.word
  const dodge = await services.jobs.dodge(knowledgeOf(state), pending.guess, saltOf(puzzle), held)
  // With nothing else to hide behind, the keeper stays with the word that it holds.
  return { type: 'dodge', word: dodge?.spelling ?? state.word, fits: dodge?.fits ?? 1 }
}
