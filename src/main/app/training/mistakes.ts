import { randomUUID } from 'node:crypto'
import { HABITS, type HabitId } from '#contract/training'
import { replay } from '../../engine/core/round'
import { nextServing } from '../../engine/core/training/schedule'
import type { StudyRow } from '../../storage/rows'
import type { World } from '../world'
import type { Puzzle } from './puzzles'

type Mistake = StudyRow['mistakes'][number] & { id: string; roundRow: string }

/** Those whose return is longest overdue come first, and then new ones, from the latest round back. */
export function dueMistakes(world: World, playerId: string, studies: StudyRow[]): Mistake[] {
  const answers = new Map<string, { at: string; right: boolean }[]>()
  for (const row of world.profile.drills.within(playerId).all()) {
    answers.set(row.mistake, [...(answers.get(row.mistake) ?? []), row])
  }
  const now = world.now().getTime()
  return studies
    .toReversed()
    .flatMap((study) =>
      study.mistakes.map((mistake) => {
        // The round's own id is the same on every computer.
        const id = `${study.id.split('/').at(-1)}/${mistake.step}`
        const due = nextServing(answers.get(id) ?? []) || now
        return { ...mistake, id, roundRow: study.id, due }
      }),
    )
    .filter(({ due }) => due <= now)
    .sort((a, b) => a.due - b.due)
}

/** At most one from each round, since its verdict would give the others away. */
export function puzzlesFrom(
  world: World,
  mistakes: Mistake[],
  most: number,
  drilled?: HabitId,
): Puzzle[] {
  const byRound = new Map<string, Puzzle>()
  for (const { id, roundRow, step, habits } of mistakes) {
    if (byRound.size === most) break
    if (byRound.has(roundRow) || (drilled && !habits.includes(drilled))) continue
    const row = world.profile.rounds.get(roundRow)
    const habit = drilled ?? HABITS.find((known) => habits.includes(known))
    if (row) byRound.set(roundRow, { round: replay(row.record), step, mistake: id, habit })
  }
  return [...byRound.values()]
}

export function recordAnswer(
  world: World,
  playerId: string,
  mistake: string,
  right: boolean,
): void {
  // The player may have been deleted meanwhile.
  if (!world.profile.players.get(playerId)) return
  const at = world.now().toISOString()
  world.profile.drills.put({ id: `${playerId}/${randomUUID()}`, mistake, at, right })
}
