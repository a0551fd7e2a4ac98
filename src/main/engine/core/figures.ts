import { isMessage, message } from '#catalogue/message'
import type { ContestLevels, Figures, GameInfo } from '#contract/app'
import { pictureAddress } from '#contract/pictures'
import { CLOCK_MS } from '#contract/round'
import type { ModeName } from '#contract/setup'
import type { CategoryId } from '#contract/words'
import { dailySetup, gameFigures, GAMES, LEADERBOARDS, MODE_NAMES, setupIn } from '../games'
import { LANGUAGES } from '../words/alphabet/languages'
import { CATEGORY_PICTURES } from '../words/categories'
import { LEADERBOARD_SIZE } from './ranking'

function gameInfo(mode: ModeName, language: string): GameInfo {
  const { clock, match, teams } = GAMES[mode]
  const contest = ({ levels, usual }: ContestLevels): ContestLevels => ({
    levels: levels.map((level) => ({ ...level, setup: setupIn(level.setup, language) })),
    usual,
  })
  return {
    mode,
    daily: dailySetup(mode, language),
    clock: clock && contest(clock),
    match: match && contest(match),
    teams: teams && contest(teams),
  }
}

interface Languages extends Pick<Figures, 'screenLanguages' | 'wordLanguages'> {
  /** The current player's, and the categories that it has. */
  wordsLanguage: string
  categories: CategoryId[]
}

/** The same in every language. */
function idOf(caption: Wording): string {
  return isMessage(caption) ? caption.messageId : caption
}

export function figuresFor(languages: Languages): Figures {
  const { screenLanguages, wordLanguages, wordsLanguage, categories } = languages
  return {
    modes: MODE_NAMES.map((mode) => gameInfo(mode, wordsLanguage)),
    screenLanguages,
    wordLanguages,
    ...gameFigures(),
    clockSeconds: CLOCK_MS / 1000,
    boardSize: LEADERBOARD_SIZE,
    boards: LEADERBOARDS.filter(
      ({ language }) => !language || wordLanguages.includes(language),
    ).map((info) => ({ ...info, groupId: idOf(info.group), levelId: idOf(info.name) })),
    categories: categories.map((id) => ({
      id,
      name: message(`category.${id}`),
      picture: pictureAddress(CATEGORY_PICTURES[id]),
    })),
    languages: [...LANGUAGES],
  }
}
