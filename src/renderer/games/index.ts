import type { ModeName } from '#contract/setup'
import { t } from '../state/text.svelte'
import { crackSafe } from './crack-safe'
import { fiveLetters } from './five-letters'
import { guessNumber } from './guess-number'
import { hangman } from './hangman'
import { spell } from './spell'
import { thinkFive } from './think-five'
import { thinkNumber } from './think-number'
import { thinkSafe } from './think-safe'
import { thinkWord } from './think-word'
import type { CoachScreen, GameScreen, PuzzleScreen } from './types'

// Each is a function, so that its words follow the language of the screens.
const GAMES: { [Mode in ModeName]: () => GameScreen<Mode> } = {
  'guess-number': guessNumber,
  'think-number': thinkNumber,
  hangman,
  'think-word': thinkWord,
  spell,
  'crack-safe': crackSafe,
  'think-safe': thinkSafe,
  'five-letters': fiveLetters,
  'think-five': thinkFive,
}

export const GAME_NAMES = Object.keys(GAMES) as [ModeName, ...ModeName[]]

export function gameFor<Mode extends ModeName>(mode: Mode): GameScreen<Mode> {
  return GAMES[mode]()
}

/** A game as players choose it: one name, and a mode for each side that can guess. */
export interface Card {
  title: string
  modes: [ModeName, ...ModeName[]]
}

export function gameCards(): Card[] {
  return GAME_NAMES.flatMap((mode): Card | [] => {
    const { reverses, title, cardTitle = title } = gameFor(mode)
    if (reverses) return []
    const reversed = GAME_NAMES.filter((other) => gameFor(other).reverses === mode)
    return { title: cardTitle, modes: [mode, ...reversed] }
  })
}

export function whoGuesses(mode: ModeName): string {
  return t(gameFor(mode).playerGuesses ? 'guesser.player' : 'guesser.computer')
}

/** For a game that a review has named, and that therefore has a coach. */
export function coachFor(mode: ModeName): CoachScreen {
  const { coach } = gameFor(mode)
  if (!coach) throw new RangeError(`The screens have no coach for ${mode}.`)
  return coach
}

/** For a game that a puzzle has named. */
export function puzzlesFor(mode: ModeName): PuzzleScreen {
  const { puzzles } = gameFor(mode)
  if (!puzzles) throw new RangeError(`The screens have no puzzles for ${mode}.`)
  return puzzles
}
