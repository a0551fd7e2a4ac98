import type { ModeName } from '#contract/setup'
import type { Solution, TrainingPuzzle } from '#contract/training'
import { shuffled } from '../../engine/core/random'
import type { Puzzle, PuzzleKind } from '../../engine/core/training/puzzle'
import { GAMES, MODE_NAMES } from '../../engine/games'
import { wordsIn } from '../../engine/words/pack'
import { loadPack } from '../../languages/packs'
import { servicesFor } from '../library/services'
import { optionsOf } from '../players/settings'
import type { World } from '../world'

/** A kind of puzzle, with its game. */
export interface Source {
  mode: ModeName
  kind: PuzzleKind
}

export interface Served {
  mode: ModeName
  puzzle: Puzzle
  /** The id under which its answers are kept, if it is one of the player's own mistakes. */
  mistake?: string
}

/** How often a search may come back empty for one place in a set. */
const GOES = 12
/** Using a kind or a game once more weighs as much as missing the level by so many steps. */
const SAMENESS = { kind: 0.5, game: 0.25 }

export function sourcesFor(beginner: boolean): Source[] {
  return MODE_NAMES.flatMap((mode) =>
    (GAMES[mode].puzzles?.kinds ?? []).map((kind) => ({ mode, kind })),
  ).filter(({ kind }) => !beginner || kind.forBeginners)
}

/** New puzzles, all different and of varied kinds, that need about `level` steps of reasoning. */
export async function freshPuzzles(
  world: World,
  sources: Source[],
  { count, level, beginner }: { count: number; level: number; beginner: boolean },
): Promise<Served[]> {
  const { random } = world
  const { wordsLanguage: language, variety } = optionsOf(world)
  const words = wordsIn(await loadPack(language), variety)
  const served: Served[] = []
  const used: Source[] = []
  const stepsOf = ({ kind }: Source, wanted: number): number =>
    Math.min(kind.steps.max, Math.max(kind.steps.min, wanted))

  for (let go = 0; served.length < count && go < count * GOES; go++) {
    // Anywhere within a step of the level, so that a set has easier and harder ones.
    const wanted = Math.round(level + (random(201) - 100) / 100)
    const costOf = (source: Source): number =>
      Math.abs(stepsOf(source, wanted) - wanted) +
      SAMENESS.kind * used.filter((other) => other === source).length +
      SAMENESS.game * used.filter(({ mode }) => mode === source.mode).length
    const [source] = shuffled(sources, random).sort((a, b) => costOf(a) - costOf(b))
    if (!source) break
    used.push(source)
    const { mode, kind } = source
    const request = { steps: stepsOf(source, wanted), beginner, language, words, random }
    const puzzle = await kind.make(request, servicesFor(world, mode))
    if (puzzle && !isRepeat(puzzle, served)) served.push({ mode, puzzle })
  }
  return served
}

/** One letter or digit may be the answer twice, since there are so few of them. */
function isRepeat({ answers: [answer] }: Puzzle, served: Served[]): boolean {
  const times = served.filter(({ puzzle }) => puzzle.answers.includes(answer)).length
  return times >= (answer.length === 1 ? 2 : 1)
}

/** All that the page may know of a puzzle before the answer. */
export function puzzleView({ mode, puzzle, mistake }: Served): TrainingPuzzle {
  const { question, board, reasoning } = puzzle
  return { mode, own: mistake !== undefined, question, position: board, steps: reasoning.length }
}

export function solutionOf({ puzzle: { answers, label, reasoning } }: Served): Solution {
  return { answer: answers[0], label, reasoning }
}
