import type { ThinkNumberView } from '#contract/games/think-number'
import { valueAt } from '#contract/range'
import { numberBoard } from '../../numbers/board'
import { subtitleOf } from '../../numbers/levels'
import { par, sizeOf } from '../../numbers/solver/halving'
import { foundAt } from '../../numbers/solver/one-lie'
import { fittingIn, type State } from './rules'

export function view(state: State): ThinkNumberView {
  const { range, answers, question, oneLie } = state
  const secret = state.found ? question : null
  const fitting = secret === null ? fittingIn(state) : foundAt(secret)
  const history: ThinkNumberView['history'] =
    secret === null ? answers : [...answers, { guess: secret, answer: 'correct' }]
  return {
    ...numberBoard({ range, fitting, history, oneLie }, secret),
    mode: 'think-number',
    status: state.found ? 'won' : 'playing',
    subtitle: subtitleOf(state.level, range, oneLie),
    lives: null,
    maxLives: null,
    ...(!oneLie && { par: par(sizeOf(range)) }),
    ...(question !== null &&
      (state.found
        ? { secret: valueAt(range, question), secretAt: question }
        : { question: valueAt(range, question), questionAt: question })),
  }
}
