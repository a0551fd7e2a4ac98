import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import type { WordStep } from '#contract/review'
import type { LoggedMove } from '../../moves'
import type { WordGame } from '../../words/coach/coach'
import type { Knowledge } from '../../words/solver/knowledge'
import type { WordSolver } from '../../words/word-solver'
import { saltOf } from './puzzle'
import { readGuess } from './read-guess'
import { canHint, missesOf, play, start, type State } from './rules'
import { isShown } from './view'

function knowledgeOf(state: State): Knowledge {
  const misses = state.turns.filter((turn) => turn.found === 0)
  return {
    language: state.puzzle.language,
    pattern: state.cells.map(({ key, letter }) => (isShown(state, key) ? (key ?? letter) : null)),
    missed: misses.filter((turn) => !turn.whole).map((turn) => turn.guess),
    wrongWords: misses.filter((turn) => turn.whole).map((turn) => turn.guess),
    lives: state.puzzle.lives - misses.length,
  }
}

export function gameOf({ cells, puzzle, turns }: State): WordGame {
  const word = cells.map(({ key, letter }) => key ?? letter).join('')
  // A right whole-word guess is stored without the word's spaces and hyphens.
  const guesses = turns.map((turn) => (turn.whole && turn.found > 0 ? word : turn.guess))
  return { language: puzzle.language, word, lives: puzzle.lives, guesses, evil: puzzle.evil }
}

export async function computerMove(state: State, solver: WordSolver): Promise<LoggedMove | null> {
  const { pending, puzzle } = state
  if (!pending) return null
  const knowledge = knowledgeOf(state)
  if (pending === 'hint') {
    return { type: 'suggest', letter: await solver.hintLetter(knowledge, puzzle.evil) }
  }
  const { spelling, fits } = await solver.dodge(knowledge, pending.guess, saltOf(puzzle))
  return { type: 'dodge', word: spelling, fits }
}

export async function retry(
  state: State,
  step: number,
  typed: string,
  solver: WordSolver,
): Promise<Result<WordStep>> {
  const read = readGuess(state, typed)
  if (!read.ok) return read
  const { guess, whole } = read.value
  if (whole || !canHint(state)) return refuse('not-a-letter', message('hangman.retry-one-letter'))
  if (state.turns.slice(0, step).some((turn) => turn.guess === guess)) {
    return refuse('repeat', message('hangman.retry-repeat'))
  }
  return ok(await solver.regradeWord(gameOf(state), step, guess))
}

/** How many misses the solver makes on the same word, as a share at that count. */
export async function perfectPlay({ puzzle }: State, solver: WordSolver): Promise<number[]> {
  let state = start(puzzle)
  if (puzzle.evil || !canHint(state)) return []
  while (state.status === 'playing') {
    const next = play(state, {
      type: 'guess',
      text: await solver.hintLetter(knowledgeOf(state), false),
    })
    if (!next.ok) return []
    state = next.value
  }
  return [...Array<number>(missesOf(state)).fill(0), 1]
}
