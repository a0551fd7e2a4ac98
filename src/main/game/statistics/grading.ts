import { replay, summaryOf } from '../../engine/round'
import { addPerfectPlay, addSkill } from '../../engine/totals'
import type { RecentRow } from '../../storage/rows'
import { review } from '../coach/reviews'
import type { Game } from '../game'
import { totalsId } from './statistics'

async function grade(game: Game, row: RecentRow): Promise<void> {
  const { totals, recent } = game.profile
  const round = replay(row.record)
  const reviewed = await review(game, row.id)
  const perfect = row.charted && (await round.mode.perfectPlay?.(round.state, game.jobs))

  if (recent.get(row.id)) recent.put({ ...row, graded: true })
  const old = totals.get(totalsId(game, row.playerId, row.mode))
  if (!old) return
  const skilled =
    reviewed.ok && reviewed.value.steps.length > 0
      ? addSkill(old, row.date, reviewed.value.skill)
      : old
  const compared = perfect ? addPerfectPlay(skilled, summaryOf(round).spread, perfect) : skilled
  totals.put({ ...old, ...compared })
}

async function gradeAll(game: Game): Promise<void> {
  const next = (): RecentRow | undefined => game.profile.recent.all().findLast((row) => !row.graded)
  for (let row = next(); row; row = next()) await grade(game, row)
}

/** Adds the coach's marks to the statistics, one round at a time and without holding up play. */
export function gradeInBackground(game: Game): void {
  game.grading ??= gradeAll(game)
    .catch((error: unknown) => console.error(error))
    .finally(() => (game.grading = undefined))
}
