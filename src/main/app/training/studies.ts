import type { Review } from '#contract/review'
import type { Evidence, HabitId, HabitView } from '#contract/training'
import { oldestFirst } from '../../engine/core/calendar'
import { replay, summaryOf, type Round } from '../../engine/core/round'
import { judgeHabit } from '../../engine/core/training/habits'
import { EDITION, NO_STUDY, studyOf, type Study } from '../../engine/core/training/study'
import { GAMES } from '../../engine/games'
import type { RoundRow, StudyRow } from '../../storage/rows'
import { servicesOf } from '../library/services'
import { roundsOf, statisticsOf } from '../records/log'
import type { World } from '../world'

/** Reviews that one visit to Train may wait for. Older rounds get their turn on later visits. */
const CATCH_UP = 30

/** A round in which the answer was given away shows no mistakes or habits. */
function isStudied(round: Round): boolean {
  return round.game.habits !== undefined && !summaryOf(round).helped
}

export async function study(world: World, round: Round, review?: Review): Promise<Study> {
  return review && isStudied(round) ? studyOf(round, review, servicesOf(world, round)) : NO_STUDY
}

export function keepStudy(world: World, { id, playerId, at }: RoundRow, made: Study): void {
  // Its player may have been deleted meanwhile.
  if (world.profile.rounds.get(id)) world.profile.studies.put({ id, playerId, at, ...made })
}

async function studyAfresh(world: World, row: RoundRow, round: Round): Promise<void> {
  const coach = isStudied(round) ? round.game.coach : undefined
  const review = await coach?.review(round.state, servicesOf(world, round))
  keepStudy(world, row, await study(world, round, review))
}

/**
 * A player's studies, oldest first, after making some for rounds from elsewhere or from release 1.
 * Of those that an older edition made, only the latest are worth making again.
 */
export async function studiesOf(world: World, playerId: string): Promise<StudyRow[]> {
  const { profile } = world
  const own = (): StudyRow[] => profile.studies.within(playerId).all().toSorted(oldestFirst)
  const kept = own()
  for (const { id, edition } of kept.slice(-CATCH_UP)) {
    const row = edition !== EDITION && profile.rounds.get(id)
    if (row) await studyAfresh(world, row, replay(row.record))
  }
  if (kept.length < statisticsOf(profile, playerId).rounds) {
    let reviews = 0
    for (const row of roundsOf(profile, playerId).reverse()) {
      if (profile.studies.get(row.id)) continue
      const round = replay(row.record)
      if (isStudied(round) && ++reviews > CATCH_UP) break
      await studyAfresh(world, row, round)
    }
  }
  return own().filter(({ edition }) => edition === EDITION)
}

export function evidenceOf(studies: StudyRow[], habit: HabitId): Evidence[] {
  return studies.flatMap(({ habits }) => habits[habit] ?? [])
}

export function habitsOf(studies: StudyRow[]): HabitView[] {
  return Object.values(GAMES)
    .flatMap((game) => game.habits ?? [])
    .flatMap((habit) => judgeHabit(habit, evidenceOf(studies, habit.id)) ?? [])
}
