import type { RoundView } from '#contract/round'
import { formatSecret, guessCount } from '../format'
import type { Remark } from '../games/types'

/** Against the clock, one puzzle follows another, so the last answer is told with the next. */
export function againstTheClock(
  { clock, status, guesses, secret }: RoundView,
  remark: Remark,
): Remark {
  if (!clock) return remark
  if (status !== 'playing') {
    const last =
      secret === undefined
        ? ''
        : `The last one was ${formatSecret(secret)}, and you had made ${guessCount(guesses)}.`
    const headline = `Time’s up! You solved ${clock.solved}`
    return clock.solved > 0
      ? { mood: 'cheer', tune: 'win', headline, detail: last }
      : { mood: 'gloat', tune: 'loss', headline, detail: last }
  }
  if (clock.paused) return { mood: 'happy', tune: 'tap', headline: 'Paused', detail: '' }
  if (guesses > 0 || !clock.previous) return remark
  const { won, secret: answer } = clock.previous
  const headline = `${won ? 'Yes, it was' : 'It was'} ${formatSecret(answer)}. Next!`
  return { ...remark, mood: won ? 'cheer' : 'gloat', tune: won ? 'hit' : 'miss', headline }
}
