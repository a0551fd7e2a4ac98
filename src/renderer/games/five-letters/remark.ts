import { TRIES } from '#contract/five'
import { PAR } from '#contract/games/five-letters'
import type { Mark } from '#contract/marks'
import { sentences, t } from '../../state/text.svelte'
import { describeRow, rowAloud } from '../parts/five/words'
import { quoting } from '../parts/speech'
import type { Remark, ViewOf } from '../types'

type View = ViewOf<'five-letters'>

function ending({ status, secret, guesses: count, language }: View): Remark {
  const won = status === 'won'
  const headline = quoting(
    (word) => t(won ? 'five-letters.won' : 'five-letters.lost', { word }),
    String(secret),
    language,
  )
  if (!won)
    return { mood: 'gloat', tune: 'loss', ...headline, detail: t('play.you-made', { count }) }
  const mood = count < PAR.tries ? 'sulk' : 'cheer'
  return { mood, tune: 'win', ...headline, detail: t('play.you-found', { count }) }
}

export function remark(round: View): Remark {
  if (round.status !== 'playing') return ending(round)
  const { history, byFriend, hard, suggestion, probing, language } = round
  const last = history.at(-1)
  const left = t('play.tries-left', { count: TRIES - history.length })
  if (suggestion === '')
    return { mood: 'puzzled', tune: 'tap', headline: t('five-letters.no-hint'), detail: left }
  if (suggestion) {
    const hint = quoting((word) => t('five-letters.hint', { word }), suggestion, language)
    const detail = sentences(probing && t('five-letters.probing'), t('play.now-unranked'))
    return { mood: 'happy', tune: 'tap', ...hint, detail }
  }
  if (!last) {
    const headline = t(byFriend ? 'five-letters.opening-friend' : 'five-letters.opening')
    const detail = sentences(t('five-letters.type'), hard && t('five-letters.level.hard-detail'))
    return { mood: 'happy', tune: 'tap', headline, detail }
  }
  const times = (wanted: Mark): number => last.marks.filter((mark) => mark === wanted).length
  const [here, elsewhere] = [times('here'), times('elsewhere')]
  const right = here + elsewhere
  return {
    mood: right >= 4 ? 'sulk' : right === 0 ? 'gloat' : 'think',
    tune: here > 0 ? 'hit' : right > 0 ? 'higher' : 'miss',
    headline:
      right === 0 ? t('five-letters.nothing') : t('five-letters.answer', { here, elsewhere }),
    headlineAloud: rowAloud(last, language),
    detail: left,
    board: describeRow(last, history.length - 1),
  }
}
