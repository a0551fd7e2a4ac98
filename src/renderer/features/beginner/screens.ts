import type { RoundView } from '#contract/round'
import type { ModeName } from '#contract/setup'
import { gameFor } from '../../games'
import type { GameScreen, Remark } from '../../games/types'
import { isBeginner } from './beginner'

/** The beginner's board and remarks, if this is a round for them. */
export function beginnersGameFor(round: RoundView): GameScreen<ModeName>['beginner'] {
  const { beginner } = gameFor(round.mode)
  return !round.clock && beginner?.suits(round) ? beginner : undefined
}

/** Whatever the game, the robot neither gloats nor sulks at a beginner. */
export function kindly(round: RoundView, remark: Remark): Remark {
  const unkind = remark.mood === 'gloat' || remark.mood === 'sulk'
  return unkind && isBeginner(round.playerId) ? { ...remark, mood: 'happy' } : remark
}
