import { message, type Message } from '#catalogue/message'
import type { HangmanSetup } from '#contract/games/hangman'
import type { LeaderboardInfo } from '#contract/scores'
import { DIFFICULTIES } from '#contract/words'
import { ALPHABETS } from '../../words/alphabet/alphabets'
import { difficultyOf, FIXED_DIFFICULTIES, inLanguage, isPictured } from './options'

function idFor(setup: HangmanSetup): string | null {
  const { daily, word, evil, list, clock, language = 'en' } = setup
  if (daily || word !== undefined) return null
  if (!evil && (list !== undefined || isPictured(setup))) return null
  const level = evil ? 'evil' : difficultyOf(setup)
  return `hangman/${level}${clock ? '/clock' : ''}${language === 'en' ? '' : `/${language}`}`
}

function leaderboardsIn(language: string): LeaderboardInfo[] {
  const leaderboard = (
    group: Message,
    name: Message,
    options: Omit<HangmanSetup, 'mode'>,
  ): LeaderboardInfo => {
    const setup = inLanguage({ mode: 'hangman', ...options }, language)
    const measure = setup.clock ? 'solved' : 'score'
    return { id: idFor(setup) ?? '', group, name, measure, setup, language }
  }
  return [
    ...DIFFICULTIES.map((difficulty) =>
      leaderboard(message('game.hangman'), message(`difficulty.${difficulty}`), { difficulty }),
    ),
    leaderboard(message('game.hangman'), message('boards.evil'), { evil: true }),
    ...FIXED_DIFFICULTIES.map((difficulty) =>
      leaderboard(message('boards.word-clock'), message(`difficulty.${difficulty}`), {
        difficulty,
        clock: true,
      }),
    ),
  ]
}

// Every alphabet has its leaderboards ready, so that a new pack needs no code.
export const hangmanLeaderboards = {
  idFor,
  all: ALPHABETS.flatMap(({ code }) => leaderboardsIn(code)),
}
