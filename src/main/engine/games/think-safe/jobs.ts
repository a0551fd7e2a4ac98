import type { LoggedMove } from '#contract/moves'
import type { SafeLevel, SafeRow } from '#contract/safe'
import type { GameJobs, JobData } from '../../core/services'
import { positionOf } from '../../safe/space'
import { nextTry } from '../../safe/strategy'

async function nextMove(
  _data: JobData,
  level: SafeLevel,
  history: SafeRow[],
): Promise<LoggedMove<'think-safe'>> {
  const position = { level, byPlace: false, history }
  const fits = positionOf(position).pile.length
  if (fits === 0) return { type: 'no-combination' }
  return { type: 'ask-combination', text: await nextTry(position), fits }
}

export const jobs = { nextMove } satisfies GameJobs
