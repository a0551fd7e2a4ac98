import type { LevelInfo, Rules } from '#contract/app'
import { DIFFICULTIES, LEVELS, type Level } from '#contract/setup'
import { BOARDS } from './modes'
import { PAR_SCORE } from './numbers/guess-number'
import { hardcoreLives, LEVEL_TABLE, WIDEST } from './numbers/levels'
import { par, sizeOf, winChance } from './numbers/solver/halving'
import { LIE_LIMIT } from './numbers/think-number'
import { BOARD_SIZE } from './ranking'
import { LANGUAGES } from './words/alphabet/languages'
import { DIFFICULTY_TABLE } from './words/difficulty'
import { LIVES } from './words/hangman/deal'
import { SCORING } from './words/hangman/score'
import { COMPUTER_LIVES, LENGTHS } from './words/think-word'

export const CLOCK_MS = 120_000

function levelInfo(id: Level): LevelInfo {
  const { name, range } = LEVEL_TABLE[id]
  const size = sizeOf(range)
  const lives = hardcoreLives(id)
  const hardcore = lives === null ? null : { lives, odds: winChance(size, lives) }
  return { id, name, range, par: par(size), hardcore }
}

export function describeRules(categories: Rules['categories']): Rules {
  return {
    levels: LEVELS.map(levelInfo),
    widest: WIDEST,
    parScore: PAR_SCORE,
    lieLimit: LIE_LIMIT,
    hangman: {
      lives: LIVES,
      ...SCORING,
      difficulties: DIFFICULTIES.map((id) => {
        const { name, thirds } = DIFFICULTY_TABLE[id]
        return { id, name, multiplier: thirds }
      }),
    },
    thinkWord: { lives: COMPUTER_LIVES, lengths: LENGTHS },
    clockSeconds: CLOCK_MS / 1000,
    boardSize: BOARD_SIZE,
    boards: BOARDS,
    categories,
    languages: [...LANGUAGES],
  }
}
