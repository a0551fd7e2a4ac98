import { message, type Message } from '#catalogue/message'
import {
  CLOCK_MS,
  type FollowUp,
  type ListProgress,
  type Outcome,
  type RoundView,
} from '#contract/round'
import { challengeOf, isOver, isReviewable, viewOf } from '../../engine/core/round'
import { isByFriend, publicSetup } from '../../engine/games'
import { elapsedOf, isContest, type ActiveRound } from '../active-round'
import { listProgress } from '../library/progress'
import { entriesOn, leaderboardOf } from '../records/scores'
import type { World } from '../world'
import { roundPictureAddress } from './pictures'

/** What may follow a finished round, the obvious one first. */
function followUps({ round, match, daily, clock }: ActiveRound, list?: ListProgress): FollowUp[] {
  if (match) return [{ label: message('next.continue'), screen: 'match' }]
  if (daily) return [{ label: message('next.dailies'), screen: 'daily' }]
  if (isByFriend(round.record.setup)) return [{ label: message('next.again'), screen: 'challenge' }]
  const setup = publicSetup(round.record.setup)
  // What follows a test is practice.
  Reflect.deleteProperty(setup, 'test')
  if (!list || clock) return [{ label: message('next.again'), setup }]

  const deal = (label: Message, missed: boolean): FollowUp => ({
    label,
    setup: Object.assign({}, setup, { missed }),
  })
  if (list.position < list.size) return [deal(message('next.word'), false)]
  const again = deal(message('next.restart-list'), false)
  if (list.missed === 0) return [again]
  const missed = deal(message('next.missed', { count: list.missed }), true)
  // Otherwise Enter would ask the same few words for ever.
  return list.isStuck && 'missed' in setup && setup.missed ? [again, missed] : [missed, again]
}

function outcomeOf(world: World, active: ActiveRound): Outcome | undefined {
  if (!active.outcome) return undefined
  const { score, best, rating, signed, sticker, isNewSticker } = active.outcome
  const board = leaderboardOf(active)
  const entries = board ? entriesOn(world, board) : []
  const at = entries.findIndex((entry) => entry.id === active.roundId)
  const initials = entries[at]?.initials
  return {
    score,
    ...(rating && { rating }),
    ...(best && { best }),
    ...(sticker && { sticker, isNewSticker }),
    ...(initials !== undefined && { entry: { place: at + 1, initials, signed } }),
  }
}

/** The one way out for a round: nothing else about it reaches the renderer. */
export function roundView(world: World, active: ActiveRound): RoundView {
  const { round, clock, daily } = active
  const { setup } = round.record
  const view = viewOf(round)
  const outcome = outcomeOf(world, active)
  const list = listProgress(world, active)
  const picture = roundPictureAddress(active)
  const paused = active.runningSince === null && !isOver(round)
  return {
    ...view,
    paused,
    hintOnOffer: Boolean(view.hintOnOffer) && !isContest(active),
    id: active.roundId,
    playerId: active.playerId,
    setup: publicSetup(setup),
    byFriend: isByFriend(setup),
    ranked: Boolean(leaderboardOf(active)),
    reviewable: isReviewable(round),
    shareable: challengeOf(round) !== null,
    inMatch: Boolean(active.match),
    next: isOver(round) ? followUps(active, list) : [],
    ...(outcome && { outcome }),
    ...(picture && { picture }),
    ...(daily && { daily }),
    ...(active.late && { late: true }),
    ...(list && { list }),
    ...(clock && {
      clock: {
        leftMs: Math.max(0, Math.round(CLOCK_MS - elapsedOf(world, active))),
        paused,
        solved: clock.solved,
        ...(clock.previous && { previous: clock.previous }),
      },
    }),
  }
}
