import { SCAFFOLDS, type Scaffold } from '#contract/progress'

/** How one round with a word of a list went. */
export interface Attempt {
  /** The word's id within its list. */
  word: string
  /** Right first time. */
  right: boolean
  helped: boolean
  step: Scaffold
  /** What was typed in place of the word, in order. */
  misspellings: string[]
}

export interface Try extends Attempt {
  at: string
}

/** A word's level is the place in `SCAFFOLDS` of its next step, and past the last it is mastered. */
const MASTERED = SCAFFOLDS.length
const LAST_STEP = SCAFFOLDS.length - 1
/** How many new words in a row show that a step is too easy, or too hard. */
const RUN = 3

export function isClean({ right, helped }: Attempt): boolean {
  return right && !helped
}

/** A clean try climbs a step, and a miss drops one. Help leaves the word where it was. */
function levelAfter(level: number | undefined, attempt: Attempt): number {
  const step = SCAFFOLDS.indexOf(attempt.step)
  if (isClean(attempt)) return Math.min(MASTERED, Math.max(level ?? 0, step) + 1)
  return Math.max(0, Math.min(level ?? step, LAST_STEP) - Number(!attempt.right))
}

function levelOf(tries: Attempt[]): number {
  return tries.reduce<number | undefined>(levelAfter, undefined) ?? 0
}

function stepAt(level: number): Scaffold {
  return SCAFFOLDS[Math.max(0, Math.min(level, LAST_STEP))] as Scaffold
}

/** These two take the tries at one word, oldest first. */
export function isMastered(tries: Attempt[]): boolean {
  return levelOf(tries) === MASTERED
}

export function nextStep(tries: Attempt[]): Scaffold {
  return stepAt(levelOf(tries))
}

/** The step at which to meet a new word, from the player's first tries at others. */
export function stepForNewWord(firstTries: Attempt[]): Scaffold {
  const { step = 'gaps' } = firstTries.at(-1) ?? {}
  const run = firstTries.slice(-RUN).filter((attempt) => attempt.step === step)
  const clean = run.filter(isClean).length
  return stepAt(
    SCAFFOLDS.indexOf(step) + Number(clean === RUN) - Number(run.length - clean > RUN / 2),
  )
}

/** The tries at each word, oldest first. The words are in the order in which they were met. */
export function byWord(tries: Try[]): Map<string, Try[]> {
  const words = new Map<string, Try[]>()
  for (const attempt of tries.toSorted((a, b) => (a.at < b.at ? -1 : Number(a.at > b.at)))) {
    if (!words.get(attempt.word)?.push(attempt)) words.set(attempt.word, [attempt])
  }
  return words
}
