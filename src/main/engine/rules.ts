import { message } from '#catalogue/message'
import type { LevelInfo, ModeInfo, Rules } from '#contract/app'
import { LENGTHS } from '#contract/modes/think-word'
import { LEVELS, type Level } from '#contract/numbers'
import type { ModeName } from '#contract/setup'
import { CATEGORY_IDS, DIFFICULTIES } from '#contract/words'
import { BOARDS, MODE_NAMES, MODES } from './modes'
import { PAR_SCORE } from './modes/guess-number'
import { LIVES } from './modes/hangman/deal'
import { SCORING } from './modes/hangman/score'
import { LIE_LIMIT } from './modes/think-number'
import { COMPUTER_LIVES } from './modes/think-word'
import { hardcoreLives, LEVEL_TABLE, levelName, WIDEST } from './numbers/levels'
import { par, sizeOf, winChance } from './numbers/solver/halving'
import { BOARD_SIZE } from './ranking'
import { LANGUAGES } from './words/alphabet/languages'
import { THIRDS } from './words/difficulty'

export const CLOCK_MS = 120_000

function levelInfo(id: Level): LevelInfo {
  const { range } = LEVEL_TABLE[id]
  const size = sizeOf(range)
  const lives = hardcoreLives(id)
  const hardcore = lives === null ? null : { lives, odds: winChance(size, lives) }
  return { id, name: levelName(id), range, par: par(size), hardcore }
}

function modeInfo(mode: ModeName): ModeInfo {
  const { daily, clock, match } = MODES[mode]
  return {
    mode,
    daily: daily?.setup,
    clock,
    match: match && { levels: match.levels, usual: match.usual },
  }
}

export function describeRules(screenLanguages: string[]): Rules {
  return {
    modes: MODE_NAMES.map(modeInfo),
    screenLanguages,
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
    boards: BOARDS,
    categories: CATEGORY_IDS.map((id) => ({ id, name: message(`category.${id}`) })),
    languages: [...LANGUAGES],
  }
}
