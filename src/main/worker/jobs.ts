import { lexiconFrom, type Lexicon } from '../engine/words/solver/lexicon'
import { SOLVER_CALLS, type SolverCalls } from '../engine/words/word-solver'
import { hasDictionary } from '../languages/dictionary/recipes'

type Job<Work extends (...args: never[]) => unknown> = (
  ...args: Parameters<Work>
) => Promise<Awaited<ReturnType<Work>>>

/** Loads its code on first use: a list preview needs no dictionary, and a round needs no parser. */
function lazily<Work extends (...args: never[]) => unknown>(load: () => Promise<Work>): Job<Work> {
  return async (...args): ReturnType<Job<Work>> =>
    (await load())(...args) as Awaited<ReturnType<Work>>
}

const loadLexicon = lazily(
  async () => (await import('../languages/dictionary/lexicon')).loadLexicon,
)
let inUse: { language: string; lexicon: Promise<Lexicon> } | undefined

/** Only one language is kept at a time. One without a dictionary has a lexicon with no words. */
async function lexiconFor(language: string): Promise<Lexicon> {
  if (!hasDictionary(language)) return lexiconFrom([], language)
  if (inUse?.language !== language) inUse = { language, lexicon: loadLexicon(language) }
  return inUse.lexicon
}

const solver = Object.fromEntries(
  Object.entries(SOLVER_CALLS).map(([name, call]) => [
    name,
    async (subject: { language: string }, ...rest: unknown[]) =>
      Reflect.apply(call, undefined, [await lexiconFor(subject.language), subject, ...rest]),
  ]),
) as Record<keyof SolverCalls, unknown> as SolverCalls

/** The work that is too slow for the main thread. */
export const jobs = {
  ...solver,
  /** Loads the dictionary, so that the first move or review does not wait for it. */
  wake: async (language: string): Promise<void> => void (await lexiconFor(language)).spelling(),
  previewWordList: lazily(async () => (await import('../importer/preview')).previewWordList),
  previewAsJson: lazily(async () => (await import('../importer/preview')).previewAsJson),
  tidyWords: lazily(async () => (await import('../importer/tidy')).tidyWords),
}

export type Jobs = typeof jobs
