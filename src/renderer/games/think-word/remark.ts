import { describeTiles } from '../../ui/Tiles.svelte'
import { formatSeries, sentences, t } from '../../state/text.svelte'
import { describeMisses, quoting, quotingLetter } from '../parts/speech'
import type { Remark, ViewOf } from '../types'

/** Says which accented letters count as the one that is asked, and which do not. */
export function keyNote({ asked }: ViewOf<'think-word'>): string {
  if (!asked) return ''
  const { label: letter, includes, apart } = asked
  return sentences(
    includes.length > 0 && t('think-word.includes', { letter, letters: formatSeries(includes) }),
    apart.length > 0 &&
      t('think-word.apart', { count: apart.length, letters: formatSeries(apart) }),
  )
}

export function remark(round: ViewOf<'think-word'>): Remark {
  const { status, guesses: count, fits, language } = round
  if (status === 'won') {
    const headline = quoting((word) => t('word.yours', { word }), String(round.secret), language)
    return { mood: 'gloat', tune: 'loss', ...headline, detail: t('play.i-found', { count }) }
  }
  if (status === 'lost') {
    const detail = t('think-word.out-of-lives', { count })
    return { mood: 'sulk', tune: 'win', headline: t('think-word.beaten'), detail }
  }
  const last = round.history.at(-1)
  return {
    mood: fits === 0 ? 'puzzled' : fits === 1 ? 'gloat' : 'think',
    tune: last ? (last.found > 0 ? 'hit' : 'miss') : 'tap',
    ...quotingLetter(
      (letter) => t('think-word.question', { letter }),
      round.asked?.label ?? '',
      language,
    ),
    detail: fits === 0 ? t('think-word.no-fit') : t('word.fitting', { count: fits }),
    board: sentences(
      keyNote(round),
      t('think-word.lives', { count: round.lives ?? 0 }),
      t('letters.word', { tiles: describeTiles(round.tiles) }),
    ),
    recap: describeMisses(round),
  }
}
