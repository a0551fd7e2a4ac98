import type { NumberFigures } from '#contract/games/guess-number'
import { LEVELS, type Level, type LevelInfo } from '#contract/numbers'
import { allowsLie, hardcoreLives, levelName, NUMBER_LEVELS } from '../../numbers/levels'
import { WIDEST } from '../../numbers/range'
import { par, sizeOf, winChance } from '../../numbers/solver/halving'
import { LIE_LIMIT, parWithLie } from '../../numbers/solver/one-lie'
import { PAR_SCORE } from './score'

function levelInfo(id: Level): LevelInfo {
  const { range } = NUMBER_LEVELS[id]
  const size = sizeOf(range)
  const lives = hardcoreLives(id)
  const hardcore = lives === null ? null : { lives, odds: winChance(size, lives) }
  const liePar = allowsLie(range) ? parWithLie(size) : null
  return { id, name: levelName(id), range, par: par(size), liePar, hardcore }
}

export function figures(): NumberFigures {
  return { levels: LEVELS.map(levelInfo), widest: WIDEST, parScore: PAR_SCORE, lieLimit: LIE_LIMIT }
}
