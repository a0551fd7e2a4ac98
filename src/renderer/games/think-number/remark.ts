import { endsOf, numeralAt } from '#contract/range'
import { sentences, t } from '../../state/text.svelte'
import { aboutTheStep, pronounceNumbers } from '../parts/numbers/words'
import type { Remark, ViewOf } from '../types'

type View = ViewOf<'think-number'>

function aboutTheLie({ range, oneLie, lieAt, history }: View): string | false {
  const lie = history[lieAt ?? -1]
  if (!lie || lie.answer === 'correct') return oneLie && t('think-number.never-lied')
  return t(`think-number.lied-${lie.answer}`, { guess: numeralAt(range, lie.guess) })
}

function detailOf({ guesses, fits, range, oneLie }: View): string {
  if (guesses === 0) {
    const opening = t(oneLie ? 'think-number.opening-lie' : 'think-number.opening', endsOf(range))
    return sentences(opening, aboutTheStep(range))
  }
  return fits === 1 ? t('think-number.last-fit') : t('think-number.fits', { count: fits })
}

export function remark(round: View): Remark {
  if (round.status !== 'playing') {
    return {
      mood: 'gloat',
      tune: 'win',
      pronounce: pronounceNumbers,
      headline: t('think-number.found', { number: numeralAt(round.range, round.secretAt ?? 0) }),
      detail: sentences(t('play.i-found', { count: round.guesses }), aboutTheLie(round)),
    }
  }
  return {
    mood: round.fits === 1 ? 'gloat' : 'think',
    tune: round.hint ?? 'tap',
    headline: t('think-number.question', { number: numeralAt(round.range, round.questionAt ?? 0) }),
    detail: detailOf(round),
    pronounce: pronounceNumbers,
  }
}
