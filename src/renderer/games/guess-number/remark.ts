import { sentences, t } from '../../state/text.svelte'
import type { Remark, ViewOf } from '../types'

type View = ViewOf<'guess-number'>

function aboutTheLie({ oneLie, lieAt, history }: View): string | false {
  const lie = history[lieAt ?? -1]
  if (!lie || lie.answer === 'correct') return oneLie && t('guess-number.never-lied')
  return t(`guess-number.lied-${lie.answer}`, { guess: lie.guess })
}

function whatIsLeft({ oneLie, guesses, fits, fitting, possible }: View): string {
  if (fits === 1) return t('guess-number.one-left')
  if (!oneLie) return t('guess-number.somewhere', possible)
  if (guesses === 0)
    return sentences(t('guess-number.somewhere', possible), t('guess-number.lie-warning'))
  const caught = fitting.every(({ lies }) => lies === 1)
  return t(caught ? 'guess-number.lie-caught' : 'guess-number.lie-doubt')
}

function ending(round: View): Remark {
  const { status, secret, guesses: count, par, inMatch, daily } = round
  const number = Number(secret)
  if (status === 'lost') {
    return {
      mood: 'gloat',
      tune: 'loss',
      headline: t('guess-number.lost', { number }),
      detail: sentences(
        t('play.you-made', { count }),
        aboutTheLie(round),
        !inMatch && !daily && t('guess-number.another-go'),
      ),
    }
  }
  return {
    mood: count <= par / 2 ? 'sulk' : 'cheer',
    tune: 'win',
    headline: t('guess-number.won', { number }),
    detail: sentences(
      t('play.you-found', { count }),
      t('guess-number.par', { par }),
      aboutTheLie(round),
    ),
  }
}

function detailOf(round: View): string {
  const { history, secret, suggestion, possible, lives } = round
  if (suggestion !== undefined)
    return sentences(t('guess-number.hint', { number: suggestion }), t('play.now-unranked'))
  if (secret !== undefined)
    return sentences(t('guess-number.revealed', { number: Number(secret) }), t('play.now-unranked'))
  if (history.at(-1)?.ruledOut) return t('guess-number.ruled-out', possible)
  return sentences(whatIsLeft(round), lives !== null && t('play.lives', { count: lives }))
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
