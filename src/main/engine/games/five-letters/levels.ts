import { message, type Message } from '#catalogue/message'
import type { ContestLevels } from '#contract/app'
import { FIVE_LEVELS, type FiveLevel } from '#contract/games/five-letters'
import type { LeaderboardInfo } from '#contract/scores'
import type { Setup } from '#contract/setup'
import { ALPHABETS } from '../../words/alphabet/alphabets'

type FiveSetup = Setup<'five-letters'>

export function levelOf({ easy, hard }: Pick<FiveSetup, 'easy' | 'hard'>): FiveLevel {
  if (easy) return 'easy'
  return hard ? 'hard' : 'classic'
}

export function levelName(id: string): Message {
  return message(`five-letters.level.${FIVE_LEVELS.find((level) => level === id) ?? 'classic'}`)
}

/** It sets both flags, so that one level can be laid over another. */
export function setupAt(level: FiveLevel): FiveSetup {
  return { mode: 'five-letters', easy: level === 'easy', hard: level === 'hard' }
}

export function inLanguage(setup: FiveSetup, language = 'en'): FiveSetup {
  return language === 'en' ? setup : { ...setup, language }
}

export const contestLevels: ContestLevels = {
  levels: FIVE_LEVELS.map((id) => ({ id, name: levelName(id), setup: setupAt(id) })),
  usual: 'classic',
}

function idFor(setup: FiveSetup): string | null {
  const { daily, word, clock, language = 'en' } = setup
  if (daily || word !== undefined) return null
  return `five-letters/${levelOf(setup)}${clock ? '/clock' : ''}/${language}`
}

function leaderboardsIn(language: string, clock: boolean): LeaderboardInfo[] {
  const group = message(clock ? 'five-letters.clock-board' : 'game.five-letters')
  const measure = clock ? 'solved' : 'guesses'
  return FIVE_LEVELS.map((level) => {
    const setup = inLanguage({ ...setupAt(level), ...(clock && { clock }) }, language)
    return { id: idFor(setup) ?? '', group, name: levelName(level), measure, setup, language }
  })
}

export const leaderboards = {
  idFor,
  all: ALPHABETS.flatMap(({ code }) =>
    [false, true].flatMap((clock) => leaderboardsIn(code, clock)),
  ),
}
