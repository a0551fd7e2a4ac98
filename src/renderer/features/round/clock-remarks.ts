import type { RoundView } from '#contract/round'
import { languageOf, quoting } from '../../games/speech'
import type { Remark } from '../../games/types'
import { formatSecret } from '../../format'
import { t } from '../../state/text.svelte'

/** Against the clock, one puzzle follows another, so the last answer is told with the next. */
export function againstTheClock(round: RoundView, remark: Remark): Remark {
  const { clock, status, guesses, secret } = round
  if (!clock) return remark
  if (status !== 'playing') {
    const last =
      secret === undefined ? '' : t('run.last', { secret: formatSecret(secret), count: guesses })
    const headline = t('run.time-up', { count: clock.solved })
    return clock.solved > 0
      ? { mood: 'cheer', tune: 'win', headline, detail: last }
      : { mood: 'gloat', tune: 'loss', headline, detail: last }
  }
  if (clock.paused) return { mood: 'happy', tune: 'tap', headline: t('run.paused'), detail: '' }
  if (guesses > 0 || !clock.previous) return remark
  const { won, secret: answer } = clock.previous
  const headline = quoting(
    (secret) => t(won ? 'run.next-won' : 'run.next-lost', { secret }),
    formatSecret(answer),
    languageOf(round),
  )
  return { ...remark, mood: won ? 'cheer' : 'gloat', tune: won ? 'hit' : 'miss', ...headline }
}
