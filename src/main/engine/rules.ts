import { isMessage, message } from '#catalogue/message'
import type { ContestLevels, LevelInfo, ModeInfo, Rules } from '#contract/app'
import { LENGTHS } from '#contract/modes/think-word'
import { LEVELS, type Level } from '#contract/numbers'
import { pictureAddress } from '#contract/pictures'
import type { ModeName } from '#contract/setup'
import { DIFFICULTIES, type CategoryId } from '#contract/words'
import { BOARDS, MODE_NAMES, MODES } from './modes'
import { PAR_SCORE } from './modes/guess-number'
import { LIVES } from './modes/hangman/deal'
import { SCORING } from './modes/hangman/score'
import { COMPUTER_LIVES } from './modes/think-word'
import { allowsLie, hardcoreLives, LEVEL_TABLE, levelName, WIDEST } from './numbers/levels'
import { par, sizeOf, winChance } from './numbers/solver/halving'
import { LIE_LIMIT, parWithLie } from './numbers/solver/one-lie'
import { BOARD_SIZE } from './ranking'
import { LANGUAGES } from './words/alphabet/languages'
import { CATEGORY_PICTURES } from './words/categories'
import { THIRDS } from './words/difficulty'

export const CLOCK_MS = 120_000

function levelInfo(id: Level): LevelInfo {
  const { range } = LEVEL_TABLE[id]
  const size = sizeOf(range)
  const lives = hardcoreLives(id)
  const hardcore = lives === null ? null : { lives, odds: winChance(size, lives) }
  const liePar = allowsLie(range) ? parWithLie(size) : null
  return { id, name: levelName(id), range, par: par(size), liePar, hardcore }
}

function modeInfo(mode: ModeName, language: string): ModeInfo {
  const { daily, clock, match, teams, inLanguage = (setup) => setup } = MODES[mode]
  const contest = ({ levels, usual }: ContestLevels): ContestLevels => ({
    levels: levels.map((level) => ({ ...level, setup: inLanguage(level.setup, language) })),
    usual,
  })
  return {
    mode,
    daily: daily && inLanguage(daily.setup, language),
    clock: clock && contest(clock),
    match: match && contest(match),
    teams: teams && contest(teams),
  }
}

interface Languages extends Pick<Rules, 'screenLanguages' | 'wordLanguages'> {
  /** The current player's, and the categories that it has. */
  wordsLanguage: string
  categories: CategoryId[]
}

/** The same in every language. */
function idOf(caption: Wording): string {
  return isMessage(caption) ? caption.messageId : caption
}

export function describeRules(languages: Languages): Rules {
  const { screenLanguages, wordLanguages, wordsLanguage, categories } = languages
  return {
    modes: MODE_NAMES.map((mode) => modeInfo(mode, wordsLanguage)),
    screenLanguages,
    wordLanguages,
    levels: LEVELS.map(levelInfo),
    widest: WIDEST,
    parScore: PAR_SCORE,
    lieLimit: LIE_LIMIT,
    hangman: {
      lives: LIVES,
      ...SCORING,
      difficulties: DIFFICULTIES.map((id) => ({
        id,
        name: message(`difficulty.${id}`),
        multiplier: THIRDS[id],
      })),
    },
    thinkWord: { lives: COMPUTER_LIVES, lengths: LENGTHS },
    clockSeconds: CLOCK_MS / 1000,
    boardSize: BOARD_SIZE,
    boards: BOARDS.filter(({ language }) => !language || wordLanguages.includes(language)).map(
      (board) => ({ ...board, groupId: idOf(board.group), levelId: idOf(board.name) }),
    ),
    categories: categories.map((id) => ({
      id,
      name: message(`category.${id}`),
      picture: pictureAddress(CATEGORY_PICTURES[id]),
    })),
    languages: [...LANGUAGES],
  }
}
