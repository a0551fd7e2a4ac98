import type { ModeName } from '#contract/setup'
import type { GameJobs, JobData } from '../engine/core/services'
import { lexiconFrom } from '../engine/words/solver/lexicon'
import { hasDictionary } from '../languages/dictionary/languages'

type Job<Work extends (...args: never[]) => unknown> = (
  ...args: Parameters<Work>
) => Promise<Awaited<ReturnType<Work>>>

/** Loads its code on first use: a list preview needs no dictionary, and a round needs no parser. */
function lazily<Work extends (...args: never[]) => unknown>(load: () => Promise<Work>): Job<Work> {
  return async (...args): ReturnType<Job<Work>> =>
    (await load())(...args) as Awaited<ReturnType<Work>>
}

/** Keeps what was loaded for the last language that was asked for. */
function oneLanguage<Data>(load: (language: string) => Promise<Data>): typeof load {
  let inUse: { language: string; data: Promise<Data> } | undefined
  return (language) => {
    if (inUse?.language !== language) inUse = { language, data: load(language) }
    return inUse.data
  }
}

const dictionary = oneLanguage(
  lazily(async () => (await import('../languages/dictionary/lexicon')).loadLexicon),
)

const DATA: JobData = {
  lexicon: async (language) =>
    hasDictionary(language) ? dictionary(language) : lexiconFrom([], language),
  fiveLetters: oneLanguage(
    lazily(async () => (await import('../languages/dictionary/five-letters')).loadFiveLetterWords),
  ),
}

const GAME_JOBS = import.meta.glob<GameJobs>('../engine/games/*/jobs.ts', { import: 'jobs' })

async function runGameJob(mode: ModeName, name: string, args: unknown[]): Promise<unknown> {
  const job = (await GAME_JOBS[`../engine/games/${mode}/jobs.ts`]?.())?.[name]
  if (!job) throw new RangeError(`The game ${mode} has no job ${name}.`)
  return job(DATA, ...(args as never[]))
}

/** The work that is too slow for the main thread. */
export const jobs = {
  runGameJob,
  previewWordList: lazily(async () => (await import('../importer/preview')).previewWordList),
  readRegister: lazily(
    async () => (await import('../importer/register/read-register')).readRegister,
  ),
  listPupils: lazily(async () => (await import('../importer/register/pupils')).listPupils),
  tidyWords: lazily(async () => (await import('../importer/tidy')).tidyWords),
}

export type Jobs = typeof jobs
