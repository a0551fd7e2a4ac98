import { message, type Message } from '#catalogue/message'
import type { HangmanSetup } from '#contract/modes/hangman'
import type { BoardInfo } from '#contract/scores'
import { DIFFICULTIES } from '#contract/words'
import { difficultyOf } from '../../words/difficulty'
import { FIXED_DIFFICULTIES } from './options'

function idFor(setup: HangmanSetup): string | null {
  if (setup.daily || setup.word !== undefined) return null
  if (!setup.evil && setup.list !== undefined) return null
  const level = setup.evil ? 'evil' : difficultyOf(setup)
  return `hangman/${level}${setup.clock ? '/clock' : ''}`
}

function board(group: Message, name: Message, options: Omit<HangmanSetup, 'mode'>): BoardInfo {
  const setup: HangmanSetup = { mode: 'hangman', ...options }
  return { id: idFor(setup) ?? '', group, name, measure: setup.clock ? 'solved' : 'score', setup }
}

export const hangmanBoards = {
  idFor,
  all: [
    ...DIFFICULTIES.map((difficulty) =>
      board(message('game.hangman'), message(`difficulty.${difficulty}`), { difficulty }),
    ),
    board(message('game.hangman'), message('boards.evil'), { evil: true }),
    ...FIXED_DIFFICULTIES.map((difficulty) =>
      board(message('boards.word-clock'), message(`difficulty.${difficulty}`), {
        difficulty,
        clock: true,
      }),
    ),
  ],
}
