import { SAFES } from '#contract/safe'
import { isBeginner } from '../../state/app.svelte'
import { sentences, t } from '../../state/text.svelte'
import { describeAnswer, describeRow, spellOut } from '../parts/safe/words'
import type { Remark, ViewOf } from '../types'

type View = ViewOf<'crack-safe'>

function ending(round: View): Remark {
  const { status, level, secret, guesses: count, playerId } = round
  const combination = t('crack-safe.it-was', { symbols: spellOut(level, String(secret)) })
  const young = isBeginner(playerId)
  if (status === 'lost') {
    const detail = sentences(combination, young && t('beginner.another'))
    return { mood: 'gloat', tune: 'loss', headline: t('crack-safe.lost'), detail }
  }
  const { par } = SAFES[level]
  return {
    mood: count <= par / 2 ? 'sulk' : 'cheer',
    tune: 'win',
    headline: t('crack-safe.won'),
    detail: young
      ? t('beginner.well-done')
      : sentences(t('play.you-found', { count }), t('play.par', { par })),
  }
}

function detailOf({ level, guesses, fits, suggestion, playerId, setup, byPlace }: View): string {
  if (suggestion) {
    const hint = t('crack-safe.hint', { symbols: spellOut(level, suggestion) })
    return sentences(hint, !isBeginner(playerId) && t('play.now-unranked'))
  }
  const { places, repeats, tries } = SAFES[level]
  const left = tries - guesses
  return sentences(
    guesses === 0 && t(repeats ? 'crack-safe.pick' : 'crack-safe.pick-digits', { places }),
    guesses === 0 &&
      'beginner' in setup &&
      setup.beginner &&
      !byPlace &&
      t('crack-safe.only-counts'),
    fits !== undefined && t('safe.fits', { count: fits }),
    guesses > 0 &&
      (isBeginner(playerId) ? t('beginner.keep-going') : t('play.tries-left', { count: left })),
  )
}

export function remark(round: View): Remark {
  if (round.status !== 'playing') return ending(round)
  const { level, history, byFriend } = round
  const [last, detail] = [history.at(-1), detailOf(round)]
  if (!last) {
    const headline = t(byFriend ? 'crack-safe.opening-friend' : 'crack-safe.opening')
    return { mood: 'happy', tune: 'tap', headline, detail }
  }
  const right = last.exact + last.near
  return {
    mood: right === SAFES[level].places ? 'sulk' : right === 0 ? 'gloat' : 'think',
    tune: last.exact > 0 ? 'hit' : right > 0 ? 'higher' : 'miss',
    headline: t('safe.answer', { exact: last.exact, near: last.near }),
    ...(last.marks && { headlineAloud: [{ text: describeAnswer(level, last) }] }),
    detail,
    board: describeRow(level, last, history.length - 1),
  }
}
