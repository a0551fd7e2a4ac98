import { message } from '#catalogue/message'
import type { ContestLevels, GameOptions } from '#contract/app'
import { hangmanOptions, LIST_PREFIX, type HangmanSetup } from '#contract/games/hangman'
import { ok, refuse, type Result } from '#contract/result'
import type { SettingsFor } from '#contract/settings'
import { DIFFICULTIES, type Difficulty } from '#contract/words'

/** English is left unsaid, as it was in release 1. */
export function inLanguage(setup: HangmanSetup, language = 'en'): HangmanSetup {
  return language === 'en' ? setup : { ...setup, language }
}

/** Whether the picture is on show from the start. */
export function isPictured({ pictures, beginner }: HangmanSetup): boolean {
  return Boolean(pictures || beginner)
}

export function options(settings: SettingsFor<'hangman'>): GameOptions & { setup: HangmanSetup } {
  const { words, difficulty, strict, evil, pictures, beginner, wordsLanguage } = settings
  const mode = 'hangman'
  if (evil && !beginner) {
    const setup = inLanguage({ mode, evil, strict }, wordsLanguage)
    return { setup, unavailable: ['words', 'difficulty', 'pictures', 'variety'] }
  }
  const help = beginner ? { beginner } : { strict, ...(pictures && { pictures }) }
  const unavailable: GameOptions['unavailable'] = beginner
    ? ['difficulty', 'strict', 'evil', 'pictures']
    : []

  if (words.startsWith(LIST_PREFIX)) {
    return {
      setup: { mode, list: words.slice(LIST_PREFIX.length), ...help },
      unavailable: [...unavailable, 'difficulty', 'wordsLanguage', 'variety'],
    }
  }
  if (wordsLanguage !== 'en') unavailable.push('variety')
  const setup = { mode, category: words || undefined, difficulty, ...help } as const
  return { setup: inLanguage(setup, wordsLanguage), unavailable }
}

/** A contest needs the same words for all, which the rising challenge does not give. */
export const FIXED_DIFFICULTIES = DIFFICULTIES.filter((difficulty) => difficulty !== 'rising')

export const contestLevels: ContestLevels = {
  levels: FIXED_DIFFICULTIES.map((difficulty) => ({
    id: difficulty,
    name: message(`difficulty.${difficulty}`),
    setup: { mode: 'hangman', difficulty },
  })),
  usual: 'easy',
}

/** Each level sets both fields, so that one can be laid over another. */
export const matchLevels: ContestLevels = {
  levels: (['beginner', ...FIXED_DIFFICULTIES] as const).map((id) => ({
    id,
    name: message(`difficulty.${id}`),
    setup: {
      mode: 'hangman',
      difficulty: id === 'beginner' ? 'easy' : id,
      beginner: id === 'beginner',
    },
  })),
  usual: contestLevels.usual,
}

export function fairSetup(setup: HangmanSetup): Result<HangmanSetup> {
  const { mode, difficulty = 'medium', language, pictures, beginner, list, category } = setup
  if (difficulty === 'rising') return refuse('bad-match', message('match.same-level'))
  const help = { ...(pictures && { pictures }), ...(beginner && { beginner }) }
  const words = list === undefined ? category !== undefined && { category } : { list }
  return ok(inLanguage({ mode, difficulty, ...help, ...words }, language))
}

export function difficultyOf({ difficulty, clock }: HangmanSetup): Difficulty {
  return difficulty ?? (clock ? 'easy' : hangmanOptions.difficulty.default)
}

const FOR_CHILDREN = { words: '', difficulty: 'easy', evil: false, strict: false } as const

export const stages = { starting: FOR_CHILDREN, reading: FOR_CHILDREN }

/** Ratings were hangman's alone when they were first saved, so its keys name no game. */
export function ratingKey(language: string): string {
  return language
}
