import { message } from '#catalogue/message'
import { refuse, type Result } from '#contract/result'

export function wrongMove(): Result<never> {
  return refuse('wrong-move', message('round.wrong-move'))
}

export function nothingToUndo(): Result<never> {
  return refuse('nothing-to-undo', message('round.nothing-to-undo'))
}
