import { endsOf, numeralAt } from '#contract/range'
import { sentences, t } from '../../state/text.svelte'
import { aboutTheStep, pronounceNumbers } from '../parts/numbers/words'
import type { Remark, ViewOf } from '../types'

type View = ViewOf<'guess-number'>

function aboutTheLie({ range, oneLie, lieAt, history }: View): string | false {
  const lie = history[lieAt ?? -1]
  if (!lie || lie.answer === 'correct') return oneLie && t('guess-number.never-lied')
  return t(`guess-number.lied-${lie.answer}`, { guess: numeralAt(range, lie.guess) })
}

function whatIsLeft({ range, oneLie, guesses, fits, fitting, possible }: View): string {
  if (fits === 1) return t('guess-number.one-left')
  const somewhere = t('guess-number.somewhere', endsOf(range, possible))
  if (guesses === 0)
    return sentences(somewhere, aboutTheStep(range), oneLie && t('guess-number.lie-warning'))
  if (!oneLie) return somewhere
  const caught = fitting.every(({ lies }) => lies === 1)
  return t(caught ? 'guess-number.lie-caught' : 'guess-number.lie-doubt')
}

function ending(round: View): Remark {
  const { status, range, secretAt = 0, guesses: count, par, inMatch, daily } = round
  const number = numeralAt(range, secretAt)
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
    detail: sentences(t('play.you-found', { count }), t('play.par', { par }), aboutTheLie(round)),
  }
}

function detailOf(round: View): string {
  const { range, history, secretAt, suggestion, possible, lives } = round
  if (suggestion !== undefined)
    return sentences(
      t('guess-number.hint', { number: numeralAt(range, suggestion) }),
      t('play.now-unranked'),
    )
  if (secretAt !== undefined)
    return sentences(
      t('guess-number.revealed', { number: numeralAt(range, secretAt) }),
      t('play.now-unranked'),
    )
  if (history.at(-1)?.ruledOut) return t('guess-number.ruled-out', endsOf(range, possible))
  return sentences(whatIsLeft(round), lives !== null && t('play.lives', { count: lives }))
}

export function remark(round: View): Remark {
  if (round.status !== 'playing') return { ...ending(round), pronounce: pronounceNumbers }
  const { hint, byFriend } = round
  return {
    mood: hint ? (round.history.at(-1)?.ruledOut ? 'gloat' : 'think') : 'happy',
    tune: hint ?? 'tap',
    headline: t(`guess-number.${hint ?? (byFriend ? 'opening-friend' : 'opening')}`),
    detail: detailOf(round),
    pronounce: pronounceNumbers,
  }
}
