import { isBeginner } from '../../../state/app.svelte'
import { startRound } from '../../../state/rounds'
import { t } from '../../../state/text.svelte'
import type { BeginnersGame, Remark, ViewOf } from '../../types'
import Art from './Art.svelte'
import Board from './Board.svelte'

function remark({ status, secret, history }: ViewOf<'guess-number'>): Remark {
  const last = history.at(-1)
  if (status !== 'playing') {
    const won = status === 'won'
    return {
      mood: won ? 'cheer' : 'happy',
      tune: won ? 'win' : 'tap',
      headline: t(won ? 'guess-number.won' : 'guess-number.lost', { number: Number(secret) }),
      detail: t(won ? 'beginner.well-done' : 'beginner.another'),
    }
  }
  if (!last || last.answer === 'correct') {
    const detail = t('beginner.pick-number')
    return { mood: 'happy', tune: 'tap', headline: t('guess-number.opening'), detail }
  }
  const headline = t(`beginner.${last.answer}`, { number: last.guess })
  return { mood: 'happy', tune: last.answer, headline, detail: t('beginner.keep-going') }
}

export const beginner = (): BeginnersGame<'guess-number'> => ({
  title: t('beginner.numbers'),
  Art,
  start: () => startRound({ mode: 'guess-number', beginner: true }),
  suits: ({ playerId, range, oneLie, fades }) =>
    fades !== undefined ||
    (isBeginner(playerId) && range.min === 1 && range.max <= 10 && !range.step && !oneLie),
  Board,
  remark,
})
