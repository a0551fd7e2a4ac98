import { capitals } from '../../state/format'
import { formatSeries, t } from '../../state/text.svelte'
import { letterLine } from '../../state/voice.svelte'
import { quoting } from '../parts/speech'
import type { Remark, ViewOf } from '../types'

export function remark(round: ViewOf<'think-five'>): Remark {
  const { status, language, question, secret, fits, guesses: count } = round
  if (status === 'won') {
    const headline = quoting((word) => t('word.yours', { word }), String(secret), language)
    return { mood: 'gloat', tune: 'win', ...headline, detail: t('play.i-found', { count }) }
  }
  if (status === 'lost') {
    const detail = t(fits === 0 ? 'think-five.no-word' : 'think-five.unsaid')
    return { mood: 'puzzled', tune: 'loss', headline: t('think-five.stuck'), detail }
  }
  const word = String(question)
  const asking = quoting((quote) => t('think-five.question', { word: quote }), word, language)
  const spelled = [...word].map((letter) => letterLine(letter, language))
  return {
    mood: fits === 1 ? 'gloat' : 'think',
    tune: 'tap',
    headline: asking.headline,
    headlineAloud: [...(asking.headlineAloud ?? []), ...spelled],
    detail: count === 0 ? t('think-five.opening') : t('word.fitting', { count: fits }),
    board: formatSeries([...capitals(word)]),
  }
}
