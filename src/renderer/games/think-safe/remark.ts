import { t } from '../../state/text.svelte'
import { describeLevel, spellOut } from '../parts/safe/words'
import type { Remark, ViewOf } from '../types'

export function remark(round: ViewOf<'think-safe'>): Remark {
  const { status, level, history, question, fits, guesses } = round
  if (status === 'won') {
    const detail = t('play.i-found', { count: guesses })
    return { mood: 'gloat', tune: 'win', headline: t('think-safe.won'), detail }
  }
  if (status === 'lost') {
    const detail = t('think-safe.impossible-detail')
    return { mood: 'puzzled', tune: 'refused', headline: t('think-safe.impossible'), detail }
  }
  return {
    mood: fits === 1 ? 'gloat' : 'think',
    tune: 'tap',
    headline: t('think-safe.question', { symbols: spellOut(level, String(question)) }),
    detail:
      history.length === 0
        ? t('think-safe.opening', { size: describeLevel(level) })
        : t('safe.fits', { count: fits }),
  }
}
