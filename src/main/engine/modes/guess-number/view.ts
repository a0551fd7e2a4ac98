import { message } from '#catalogue/message'
import type { GuessNumberView } from '#contract/modes/guess-number'
import { wrongGuesses } from '../../numbers/keeper'
import { numberChart, numberChartName } from '../../numbers/levels'
import { middleOf } from '../../numbers/solver/halving'
import { boundsOf, countIn, guessDespiteLie, isFalseOf } from '../../numbers/solver/one-lie'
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
  const level = numberChartName(numberChart(state.level, oneLie))
  const last = history.at(-1)?.answer
  const misses = wrongGuesses(history)
  const lieAt = misses.findIndex((turn) => isFalseOf(secret, turn))
  return {
    mode: 'guess-number',
    status,
    subtitle: lives === null ? level : message('level.with-hardcore', { level }),
    guesses: history.length,
    lives: lives === null ? null : lives - misses.length,
    maxLives: lives,
    range,
    possible: boundsOf(fitting),
    fitting,
    fits: countIn(fitting),
    history,
    oneLie,
    par: parOf(state),
    hintOnOffer: true,
    ...(last && last !== 'correct' && { hint: last }),
    ...(state.hintedAt === history.length && { suggestion: bestGuess(state) }),
    ...((over || state.revealed) && { secret }),
    ...(over && lieAt >= 0 && { lieAt }),
  }
}
