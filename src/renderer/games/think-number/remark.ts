import { sentences, t } from '../../state/text.svelte'
import type { Remark, ViewOf } from '../types'

type View = ViewOf<'think-number'>

function aboutTheLie({ oneLie, lieAt, history }: View): string | false {
  const lie = history[lieAt ?? -1]
  if (!lie || lie.answer === 'correct') return oneLie && t('think-number.never-lied')
  return t(`think-number.lied-${lie.answer}`, { guess: lie.guess })
}

function detailOf({ guesses, fits, range, oneLie }: View): string {
  if (guesses === 0) return t(oneLie ? 'think-number.opening-lie' : 'think-number.opening', range)
  return fits === 1 ? t('think-number.last-fit') : t('think-number.fits', { count: fits })
}

export function remark(round: View): Remark {
  if (round.status !== 'playing') {
    return {
      mood: 'gloat',
      tune: 'win',
      headline: t('think-number.found', { number: Number(round.secret) }),
      detail: sentences(t('play.i-found', { count: round.guesses }), aboutTheLie(round)),
    }
  }
  return {
    mood: round.fits === 1 ? 'gloat' : 'think',
    tune: round.hint ?? 'tap',
    headline: t('think-number.question', { number: Number(round.question) }),
    detail: detailOf(round),
  }
}
