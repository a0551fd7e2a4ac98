import type { Outcome, RoundView } from '#contract/round'
import type { BoardInfo } from '#contract/scores'
import type { Setup } from '#contract/setup'
import { boardFor } from '../engine/modes'
import { challengeOf, isOver, isReviewable, tallyOf, viewOf } from '../engine/round'
import { CLOCK_MS } from '../engine/rules'
import { listProgress } from './dealer'
import type { Game } from './game'
import { entriesOn } from './scores'
import { elapsedOf, type Sitting } from './sitting'

// With a friend's word, the category is only a caption, and may name no category at all.
const FRIENDS_FIELDS = ['secret', 'word', 'clue', 'language', 'category']

export function namesSecret(setup: Setup): boolean {
  if (setup.mode === 'hangman') return setup.word !== undefined
  return setup.mode === 'guess-number' && setup.secret !== undefined
}

function withoutSecrets(setup: Setup): Setup {
  if (!namesSecret(setup)) return setup
  const fields = Object.entries(setup).filter(([field]) => !FRIENDS_FIELDS.includes(field))
  return { ...Object.fromEntries(fields), mode: setup.mode } as Setup
}

/** The board that the round counts for, if it still counts. */
export function boardOf({ round, match, clock }: Sitting): BoardInfo | undefined {
  return match || clock?.helped || tallyOf(round).helped ? undefined : boardFor(round.record.setup)
}

/** Players are compared in these, so the coach keeps quiet. */
export function isContest({ daily, match, clock }: Sitting): boolean {
  return Boolean(daily ?? match ?? clock)
}

function outcomeOf(game: Game, sitting: Sitting): Outcome | undefined {
  if (!sitting.outcome) return undefined
  const { score, best, signed } = sitting.outcome
  const board = boardOf(sitting)
  const entries = board ? entriesOn(game, board) : []
  const at = entries.findIndex((entry) => entry.id === sitting.roundId)
  const initials = entries[at]?.initials
  return {
    score,
    ...(best && { best }),
    ...(initials !== undefined && { entry: { place: at + 1, initials, signed } }),
  }
}

/** The one way out for a round: nothing else about it reaches the renderer. */
export function present(game: Game, sitting: Sitting): RoundView {
  const { round, clock, daily } = sitting
  const { setup } = round.record
  const view = viewOf(round)
  const outcome = outcomeOf(game, sitting)
  const list = listProgress(game, setup)
  return {
    ...view,
    hintOnOffer: Boolean(view.hintOnOffer) && !isContest(sitting),
    id: sitting.roundId,
    playerId: sitting.playerId,
    setup: withoutSecrets(setup),
    byFriend: namesSecret(setup),
    ranked: Boolean(boardOf(sitting)),
    reviewable: isReviewable(round),
    shareable: challengeOf(round) !== null,
    inMatch: Boolean(sitting.match),
    ...(outcome && { outcome }),
    ...(daily && { daily }),
    ...(list && { list }),
    ...(clock && {
      clock: {
        leftMs: Math.max(0, Math.round(CLOCK_MS - elapsedOf(game, sitting))),
        paused: sitting.runningSince === null && !isOver(round),
        solved: clock.solved,
        ...(clock.previous && { previous: clock.previous }),
      },
    }),
  }
}
