import { message, type Message } from '#catalogue/message'
import type { ListProgress, NextStep } from '#contract/round'
import { isByFriend, publicSetup } from '../../engine/modes'
import type { ActiveRound } from './active-round'

/** What may follow a finished round, the obvious one first. */
export function nextSteps(
  { round, match, daily, clock }: ActiveRound,
  list?: ListProgress,
): NextStep[] {
  if (match) return [{ label: message('next.continue'), screen: 'match' }]
  if (daily) return [{ label: message('next.dailies'), screen: 'daily' }]
  if (isByFriend(round.record.setup)) return [{ label: message('next.again'), screen: 'challenge' }]
  const setup = publicSetup(round.record.setup)
  if (!list || clock) return [{ label: message('next.again'), setup }]

  const deal = (label: Message, missed: boolean): NextStep => ({
    label,
    setup: Object.assign({}, setup, { missed }),
  })
  if (list.position < list.size) return [deal(message('next.word'), false)]
  const again = deal(message('next.restart-list'), false)
  if (list.missed === 0) return [again]
  return [deal(message('next.missed', { count: list.missed }), true), again]
}
