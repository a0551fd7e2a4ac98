import { sentences, t } from '../../state/text.svelte'
import type { Remark, ViewOf } from '../types'

type View = ViewOf<'guess-number'>

function ending({ status, secret, guesses: count, par, inMatch, daily }: View): Remark {
  const number = Number(secret)
  if (status === 'lost') {
    return {
      mood: 'gloat',
      tune: 'loss',
      headline: t('guess-number.lost', { number }),
      detail: sentences(
        t('play.you-made', { count }),
        !inMatch && !daily && t('guess-number.another-go'),
      ),
    }
  }
  return {
    mood: count <= par / 2 ? 'sulk' : 'cheer',
    tune: 'win',
    headline: t('guess-number.won', { number }),
    detail: sentences(t('play.you-found', { count }), t('guess-number.par', { par })),
  }
}

function detailOf({ history, secret, suggestion, possible, lives }: View): string {
  if (suggestion !== undefined)
    return sentences(t('guess-number.hint', { number: suggestion }), t('play.now-unranked'))
  if (secret !== undefined)
    return sentences(t('guess-number.revealed', { number: Number(secret) }), t('play.now-unranked'))
  if (history.at(-1)?.ruledOut) return t('guess-number.ruled-out', possible)
  return sentences(
    possible.min === possible.max
      ? t('guess-number.one-left')
      : t('guess-number.somewhere', possible),
    lives !== null && t('play.lives', { count: lives }),
  )
}

export function remark(round: View): Remark {
  if (round.status !== 'playing') return ending(round)
  const { hint, byFriend } = round
  return {
    mood: hint ? (round.history.at(-1)?.ruledOut ? 'gloat' : 'think') : 'happy',
    tune: hint ?? 'tap',
    headline: t(`guess-number.${hint ?? (byFriend ? 'opening-friend' : 'opening')}`),
    detail: detailOf(round),
  }
}
