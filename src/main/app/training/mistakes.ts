import { groupBy } from '../../engine/core/arrays'
import { replay } from '../../engine/core/round'
import { nextServing } from '../../engine/core/training/schedule'
import type { DrillRow, StudyRow } from '../../storage/rows'
import { lastKeyOf } from '../../storage/tables'
import { servicesOf } from '../library/services'
import type { World } from '../world'
import type { Served, Source } from './puzzles'

type Mistake = StudyRow['mistakes'][number] & { id: string; roundRow: string }

/**
 * Those that make a puzzle of one of these kinds. The ones whose return is longest overdue come
 * first, and then new ones, from the latest round back.
 */
export function dueMistakes(
  world: World,
  studies: StudyRow[],
  answers: DrillRow[],
  sources: Source[],
): Mistake[] {
  const byMistake = groupBy(answers, ({ mistake }) => mistake)
  const now = world.now().getTime()
  return studies
    .toReversed()
    .flatMap((study) =>
      study.mistakes.map((mistake) => {
        // The round's own id is the same on every computer.
        const id = `${lastKeyOf(study.id)}/${mistake.step}`
        const due = nextServing(byMistake.get(id) ?? []) || now
        return { ...mistake, id, roundRow: study.id, due }
      }),
    )
    .filter(({ due, kind }) => due <= now && sources.some((source) => source.kind.id === kind))
    .sort((a, b) => a.due - b.due)
}

/** At most one from each round, since its verdict would give the others away. */
export async function ownPuzzles(
  world: World,
  mistakes: Mistake[],
  most: number,
): Promise<Served[]> {
  const byRound = new Map<string, Served>()
  for (const { id, roundRow, step } of mistakes) {
    if (byRound.size === most) break
    const row = !byRound.has(roundRow) && world.profile.rounds.get(roundRow)
    if (!row) continue
    const round = replay(row.record)
    const puzzle = await round.game.puzzles?.fromRound(round.state, step, servicesOf(world, round))
    if (puzzle) byRound.set(roundRow, { mode: row.mode, puzzle, mistake: id })
  }
  return [...byRound.values()]
}
