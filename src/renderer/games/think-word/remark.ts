import { describeTiles } from '../../components/Tiles.svelte'
import { sentences, t } from '../../state/text.svelte'
import { languageOf, quoting } from '../speech'
import type { Remark, ViewOf } from '../types'

export function remark(round: ViewOf<'think-word'>): Remark {
  const { status, guesses: count, fits } = round
  const language = languageOf(round)
  if (status === 'won') {
    const headline = quoting(
      (word) => t('think-word.found', { word }),
      String(round.secret),
      language,
    )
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
    ...quoting(
      (letter) => t('think-word.question', { letter }),
      String(round.question).toUpperCase(),
      language,
    ),
    detail: fits === 0 ? t('think-word.no-fit') : t('think-word.fits', { count: fits }),
    board: sentences(
      t('think-word.lives', { count: round.lives ?? 0 }),
      t('letters.word', { tiles: describeTiles(round.tiles) }),
    ),
  }
}
