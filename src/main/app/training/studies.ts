import type { Review } from '#contract/review'
import type { TrainingView } from '#contract/training'
import type { AnyGame } from '../../engine/core/game'
import { replay, summaryOf, type Round } from '../../engine/core/round'
import { judgeHabit } from '../../engine/core/training/habits'
import { NO_STUDY, studyOf } from '../../engine/core/training/study'
import { GAMES } from '../../engine/games'
import type { RoundRow, StudyRow } from '../../storage/rows'
import { servicesOf } from '../library/services'
import { roundsOf, statisticsOf } from '../records/log'
import type { World } from '../world'

/** Reviews that one visit to Train may wait for. Older rounds get their turn on later visits. */
const CATCH_UP = 30

/** A round in which the answer was given away shows no mistakes or habits. */
function trainingIn(round: Round): AnyGame['training'] {
  return summaryOf(round).helped ? undefined : round.game.training
}

export function keepStudy(
  world: World,
  { id, playerId, at, record }: RoundRow,
  review?: Review,
): void {
  // Its player may have been deleted meanwhile.
  if (!world.profile.rounds.get(id)) return
  const training = trainingIn(replay(record))
  world.profile.studies.put({
    id,
    playerId,
    at,
    ...(review && training ? studyOf(review, training) : NO_STUDY),
  })
}

/** A player's studies, oldest first, after making some for rounds from elsewhere or from release 1. */
export async function studiesOf(world: World, playerId: string): Promise<StudyRow[]> {
  const { profile } = world
  const own = profile.studies.within(playerId)
  if (own.all().length < statisticsOf(profile, playerId).rounds) {
    let reviews = 0
    for (const row of roundsOf(profile, playerId).reverse()) {
      if (profile.studies.get(row.id)) continue
      const round = replay(row.record)
      if (trainingIn(round) && ++reviews > CATCH_UP) break
      keepStudy(
        world,
        row,
        trainingIn(round) &&
          (await round.game.coach?.review(round.state, servicesOf(world, round))),
      )
    }
  }
  return own.all().toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at))
}

export function habitsOf(studies: StudyRow[]): TrainingView['habits'] {
  return Object.values(GAMES)
    .flatMap((game) => game.training?.habits ?? [])
    .flatMap(
      (habit) =>
        judgeHabit(
          habit,
          studies.flatMap((study) => study.habits[habit.id] ?? []),
        ) ?? [],
    )
}
