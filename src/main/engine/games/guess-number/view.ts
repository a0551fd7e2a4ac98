import { message } from '#catalogue/message'
import type { GuessNumberView } from '#contract/games/guess-number'
import { valueAt } from '#contract/range'
import { numberBoard, wrongGuesses } from '../../numbers/board'
import { subtitleOf } from '../../numbers/levels'
import { middleOf } from '../../numbers/solver/halving'
import { boundsOf, guessDespiteLie } from '../../numbers/solver/one-lie'
import { mayLie, parOf, type State } from './rules'

function bestGuess(state: State): number {
  return mayLie(state)
    ? guessDespiteLie(state.range, wrongGuesses(state.history))
    : middleOf(boundsOf(state.fitting))
}

export function view(state: State): GuessNumberView {
  const { status, history, lives, range, fitting, secret } = state
  const over = status !== 'playing'
  const oneLie = mayLie(state)
  const level = subtitleOf(state.level, range, oneLie)
  return {
    ...numberBoard({ range, fitting, history, oneLie }, over ? secret : null),
    mode: 'guess-number',
    status,
    subtitle: lives === null ? level : message('level.with-hardcore', { level }),
    lives: lives === null ? null : lives - wrongGuesses(history).length,
    maxLives: lives,
    history,
    par: parOf(state),
    hintOnOffer: true,
    ...(state.fades !== undefined && { fades: state.fades }),
    ...(state.hintedAt === history.length && { suggestion: bestGuess(state) }),
    ...((over || state.revealedAt !== null) && {
      secret: valueAt(range, secret),
      secretAt: secret,
    }),
  }
}
