import type { Call, DesktopCall, Handlers } from '#contract/bridge'
import { ok } from '#contract/result'
import { loadCatalogue } from '../languages/catalogues'
import { letterNames } from '../languages/letter-names'
import { backupHandlers } from './backups/handlers'
import { classroomHandlers } from './classroom/handlers'
import { recordDaily } from './contests/daily'
import { contestHandlers } from './contests/handlers'
import { recordTurn } from './contests/match'
import { libraryHandlers } from './library/handlers'
import { recordTry } from './library/tries'
import { playHandlers } from './play/handlers'
import { sendOverview } from './players/overview'
import { localeOf } from './players/settings'
import { stickerEarned } from './records/album'
import { recordHandlers } from './records/handlers'
import { logRound } from './records/log'
import { ratingEarned } from './records/rating'
import { scoreRound } from './records/scores'
import { changeSettings, snapshotOf } from './snapshot'
import { gradeInBackground } from './training/grading'
import { trainingHandlers } from './training/handlers'
import { createWorld, type Machine, type RoundEndListener, type World } from './world'

/** All that follows from the end of a round, in order. */
const ROUND_END: RoundEndListener[] = [
  logRound,
  recordTry,
  scoreRound,
  ratingEarned,
  stickerEarned,
  recordDaily,
  recordTurn,
  gradeInBackground,
]

export function openWorld(machine: Machine): World {
  return createWorld(machine, { roundEnd: ROUND_END, takenBack: sendOverview })
}

export function handlersFor(world: World, version: string): Handlers<Exclude<Call, DesktopCall>> {
  const { profile, inTurn } = world
  return {
    snapshot: () => inTurn(() => ok({ ...snapshotOf(world), version })),
    catalogue: async () => ok(await loadCatalogue(localeOf(world))),
    letterNames: async () => ok(await letterNames()),
    changeSettings: (changes) => inTurn(() => changeSettings(world, changes)),
    dismissNotice(id) {
      profile.dismiss(id)
      return ok(null)
    },
    ...libraryHandlers(world),
    ...recordHandlers(world),
    ...playHandlers(world),
    ...contestHandlers(world),
    ...trainingHandlers(world),
    ...classroomHandlers(world),
    ...backupHandlers(world),
  }
}
