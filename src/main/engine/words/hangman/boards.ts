import type { BoardInfo } from '#contract/scores'
import { DIFFICULTIES, type HangmanSetup } from '#contract/setup'
import { DIFFICULTY_TABLE, difficultyOf } from '../difficulty'

function idFor(setup: HangmanSetup): string | null {
  if (setup.daily || setup.word !== undefined) return null
  if (!setup.evil && setup.list !== undefined) return null
  const level = setup.evil ? 'evil' : difficultyOf(setup)
  return `hangman/${level}${setup.clock ? '/clock' : ''}`
}

function board(group: string, name: string, options: Omit<HangmanSetup, 'mode'>): BoardInfo {
  const setup: HangmanSetup = { mode: 'hangman', ...options }
  return { id: idFor(setup) ?? '', group, name, measure: setup.clock ? 'solved' : 'score', setup }
}

export const hangmanBoards = {
  idFor,
  all: [
    ...DIFFICULTIES.map((difficulty) =>
      board('Hangman', DIFFICULTY_TABLE[difficulty].name, { difficulty }),
    ),
    board('Hangman', 'Evil', { evil: true }),
    // A race needs the same words for all, which the rising challenge does not give.
    ...DIFFICULTIES.filter((difficulty) => difficulty !== 'rising').map((difficulty) =>
      board('Words against the clock', DIFFICULTY_TABLE[difficulty].name, {
        difficulty,
        clock: true,
      }),
    ),
  ],
}
