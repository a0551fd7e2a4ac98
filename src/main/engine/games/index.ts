import type { Figures } from '#contract/app'
import type { LeaderboardInfo } from '#contract/scores'
import type { ModeName, Setup } from '#contract/setup'
import type { WordRequest } from '../core/dealing'
import type { AnyGame } from '../core/game'
import { guessNumber } from './guess-number'
import { numberFigures } from './guess-number/figures'
import { hangman } from './hangman'
import { hangmanFigures } from './hangman/figures'
import { spell } from './spell'
import { thinkNumber } from './think-number'
import { thinkWord } from './think-word'
import { thinkWordFigures } from './think-word/rules'

/** The setup with which a class practises a list. */
export { practiceSetup } from './spell'

export const GAMES: Record<ModeName, AnyGame> = {
  'guess-number': guessNumber,
  hangman,
  'think-number': thinkNumber,
  'think-word': thinkWord,
  spell,
}

export const MODE_NAMES = Object.keys(GAMES) as ModeName[]

export const LEADERBOARDS: LeaderboardInfo[] = Object.values(GAMES).flatMap(
  (game) => game.leaderboards?.all ?? [],
)

/** Each mode's own part of what the Rules page tells. */
export function gameFigures(): ReturnType<typeof numberFigures> &
  Pick<Figures, 'hangman' | 'thinkWord'> {
  return { ...numberFigures(), ...hangmanFigures, ...thinkWordFigures }
}

/** The leaderboard that a setup plays for, if it is ranked. */
export function leaderboardFor(setup: Setup): LeaderboardInfo | undefined {
  const id = GAMES[setup.mode].leaderboards?.idFor(setup)
  return LEADERBOARDS.find((board) => board.id === id)
}

export function isByFriend(setup: Setup): boolean {
  return GAMES[setup.mode].friend?.choseSecret(setup) ?? false
}

export function wordsFor(setup: Setup): WordRequest | null {
  return GAMES[setup.mode].words?.(setup) ?? null
}

/** Undefined for a daily puzzle that has no words. */
export function dailyLanguage(setup: Setup): string | undefined {
  const words = wordsFor(setup)
  return words?.from === 'daily' ? words.language : undefined
}

/** Today's puzzle in a mode, which no option changes but the language. */
export function dailySetup(mode: ModeName, language = 'en'): Setup | undefined {
  const { daily, inLanguage } = GAMES[mode]
  return daily && (inLanguage?.(daily.setup, language) ?? daily.setup)
}

export function publicSetup(setup: Setup): Setup {
  const allowed = GAMES[setup.mode].publicFields(setup)
  const fields = Object.entries(setup).filter(([field]) => allowed.includes(field))
  return { ...Object.fromEntries(fields), mode: setup.mode } as Setup
}
