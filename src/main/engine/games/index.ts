import type { Merged, TypeOf } from '#contract/games'
import type { LeaderboardInfo } from '#contract/scores'
import type { Settings } from '#contract/settings'
import type { ModeName, Setup } from '#contract/setup'
import type { WordRequest } from '../core/dealing'
import type { AnyGame } from '../core/game'
import { crackSafe } from './crack-safe'
import { fiveLetters } from './five-letters'
import { guessNumber } from './guess-number'
import { hangman } from './hangman'
import { spell } from './spell'
import { thinkFive } from './think-five'
import { thinkNumber } from './think-number'
import { thinkSafe } from './think-safe'
import { thinkWord } from './think-word'

/** The setup with which a class practises a list. */
export { practiceSetup } from './spell'

export const GAMES: Record<ModeName, AnyGame> = {
  'guess-number': guessNumber,
  hangman,
  'think-number': thinkNumber,
  'think-word': thinkWord,
  spell,
  'crack-safe': crackSafe,
  'think-safe': thinkSafe,
  'five-letters': fiveLetters,
  'think-five': thinkFive,
}

export const MODE_NAMES = Object.keys(GAMES) as ModeName[]

export const LEADERBOARDS: LeaderboardInfo[] = Object.values(GAMES).flatMap(
  (game) => game.leaderboards?.all ?? [],
)

/** Each game's own part of what the screens quote. */
export function gameFigures(): Merged<TypeOf<ModeName, 'figures'>> {
  return Object.assign({}, ...Object.values(GAMES).map((game) => game.figures?.()))
}

/** The leaderboard that a setup plays for, if it is ranked. */
export function leaderboardFor(setup: Setup): LeaderboardInfo | undefined {
  const id = GAMES[setup.mode].leaderboards?.idFor(setup)
  return LEADERBOARDS.find((leaderboard) => leaderboard.id === id)
}

export function isByFriend(setup: Setup): boolean {
  return GAMES[setup.mode].friend?.choseSecret(setup) ?? false
}

export function wordsFor(setup: Setup): WordRequest | null {
  return GAMES[setup.mode].words?.(setup) ?? null
}

/** The names of the options that are set to a list. */
export function optionsChoosing(settings: Settings, listId: string): (keyof Settings)[] {
  return Object.values(GAMES)
    .flatMap(({ listOption }) => listOption ?? [])
    .filter(({ name, prefix }) => settings[name] === prefix + listId)
    .map(({ name }) => name)
}

/** The id of the list, if the setup is a test. */
export function testedList(setup: Setup): string | undefined {
  const words = wordsFor(setup)
  return words?.from === 'list' && words.test ? words.list : undefined
}

/** Undefined for a daily puzzle that is the same in every language. */
export function dailyLanguage(setup: Setup): string | undefined {
  return GAMES[setup.mode].daily?.languageOf?.(setup)
}

/** A game that is the same in every language keeps its setup. */
export function setupIn(setup: Setup, language: string): Setup {
  return GAMES[setup.mode].inLanguage?.(setup, language) ?? setup
}

/** Today's puzzle in a game, which no option changes but the language. */
export function dailySetup(mode: ModeName, language = 'en'): Setup | undefined {
  const { daily } = GAMES[mode]
  return daily && setupIn(daily.setup, language)
}

export function publicSetup(setup: Setup): Setup {
  const allowed = GAMES[setup.mode].publicFields(setup)
  const fields = Object.entries(setup).filter(([field]) => allowed.includes(field))
  return { ...Object.fromEntries(fields), mode: setup.mode } as Setup
}
