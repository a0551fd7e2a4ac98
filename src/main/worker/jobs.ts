import type { Lexicon } from '../engine/words/solver/lexicon'
import { SOLVER_CALLS, type WordSolver } from '../engine/words/word-solver'

type Job<Work extends (...args: never[]) => unknown> = (
  ...args: Parameters<Work>
) => Promise<Awaited<ReturnType<Work>>>

/** Loads its code on first use: a list preview needs no dictionary, and a round needs no parser. */
function lazily<Work extends (...args: never[]) => unknown>(load: () => Promise<Work>): Job<Work> {
  return async (...args): ReturnType<Job<Work>> =>
    (await load())(...args) as Awaited<ReturnType<Work>>
}

let english: Promise<Lexicon> | undefined
const lexicon = (): Promise<Lexicon> =>
  (english ??= import('../languages/dictionary/lexicon').then(({ loadLexicon }) => loadLexicon()))

const solver = Object.fromEntries(
  Object.entries(SOLVER_CALLS).map(([name, call]) => [
    name,
    async (...args: unknown[]) => Reflect.apply(call, undefined, [await lexicon(), ...args]),
  ]),
) as WordSolver

/** The work that is too slow for the main thread. */
export const jobs = {
  ...solver,
  /** Loads the dictionary, so that the first move or review does not wait for it. */
  wake: async (): Promise<void> => void (await lexicon()).spelling(),
  previewWordList: lazily(async () => (await import('../importer/preview')).previewWordList),
  tidyWords: lazily(async () => (await import('../importer/tidy')).tidyWords),
}

export type Jobs = typeof jobs
