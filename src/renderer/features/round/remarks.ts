import type { RoundView } from '#contract/round'
import type { ModeName } from '#contract/setup'
import { gameFor } from '../../games'
import { languageOf, linesOf, quoting } from '../../games/parts/speech'
import type { GameScreen, Remark } from '../../games/types'
import { isBeginner } from '../../state/app.svelte'
import { formatSecret } from '../../state/format'
import { sentences, t } from '../../state/text.svelte'
import { narrate } from '../../state/voice.svelte'
import type { LessonInHand } from './lesson.svelte'

/** The beginner's board and remarks, if this is a round for them. */
export function beginnersGameFor(round: RoundView): GameScreen<ModeName>['beginner'] {
  const { beginner } = gameFor(round.mode)
  return !round.clock && beginner?.suits(round) ? beginner : undefined
}

/** Whatever the game, the robot neither gloats nor sulks at a beginner. */
export function kindly(round: RoundView, remark: Remark): Remark {
  const unkind = remark.mood === 'gloat' || remark.mood === 'sulk'
  return unkind && isBeginner(round.playerId) ? { ...remark, mood: 'happy' } : remark
}

/** A beginner is told what others read: that the round has earned a sticker, or passed a lesson. */
export function withNews(
  round: RoundView,
  lesson: LessonInHand | undefined,
  remark: Remark,
): Remark {
  if (round.status === 'playing' || !isBeginner(round.playerId)) return remark
  const news = [
    ...(round.outcome?.isNewSticker ? [t('album.new')] : []),
    ...(lesson?.passed ? [t('path.passed')] : []),
  ]
  return news.length > 0 ? { ...remark, detail: sentences(...news) } : remark
}

/** Against the clock, one puzzle follows another, so the last answer is told with the next. */
export function againstTheClock(round: RoundView, remark: Remark): Remark {
  const { clock, status, guesses, secret } = round
  if (!clock) return remark
  const labelOf = (secret: number | string): string =>
    gameFor(round.mode).secretLabel?.(round, String(secret)) ?? formatSecret(secret)
  if (status !== 'playing') {
    const last =
      secret === undefined ? '' : t('run.last', { secret: labelOf(secret), count: guesses })
    const headline = t('run.time-up', { count: clock.solved })
    return clock.solved > 0
      ? { mood: 'cheer', tune: 'win', headline, detail: last }
      : { mood: 'gloat', tune: 'loss', headline, detail: last }
  }
  if (clock.paused) return { mood: 'happy', tune: 'tap', headline: t('run.paused'), detail: '' }
  if (guesses > 0 || !clock.previous) return remark
  const { won, secret: answer } = clock.previous
  const headline = quoting(
    (secret) => t(won ? 'run.next-won' : 'run.next-lost', { secret }),
    labelOf(answer),
    languageOf(round),
  )
  return { ...remark, mood: won ? 'cheer' : 'gloat', tune: won ? 'hit' : 'miss', ...headline }
}

/** Reads one remark after another. A clue is read when it appears, and then only on request. */
export function createNarrator(): (remark: Remark) => void {
  let last: Remark | undefined
  return (remark) => {
    const { clue, headline } = remark
    if (clue?.text === last?.clue?.text) narrate(...linesOf({ ...remark, clue: undefined }))
    else if (clue && headline === last?.headline) narrate(clue)
    else narrate(...linesOf(remark))
    last = remark
  }
}
