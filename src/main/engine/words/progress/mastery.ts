import { SCAFFOLDS, type Basis, type Cue, type Mastery, type Scaffold } from '#contract/progress'
import { groupBy } from '../../core/arrays'
import { dayOf } from '../../core/calendar'

/** How one round with a word of a list went, or one answer in a test. */
export interface Attempt {
  /** The word's id within its list. */
  word: string
  /** Right first time. */
  right: boolean
  helped: boolean
  step: Scaffold
  /** What was typed in place of the word, in order. */
  misspellings: string[]
  /** Release 2 kept neither how the word was given, nor the first answer if that was right. */
  cue?: Cue
  typed?: string
  /** A sitting takes a new `go` each time that it is taken up again. Both count from 0. */
  test?: { sitting: string; go: number; place: number; size: number }
}

export interface Try extends Attempt {
  at: string
}

/** What the tries at one word add up to. */
interface Standing {
  /** The place in `SCAFFOLDS` of its next step. Past the last, it has been written whole. */
  level?: number
  /** The times that it was written whole and unaided since it last went wrong. */
  proofs: { day: number; cue: Cue }[]
  /** The day on which the player last asked to see it. */
  shownOn?: number
  /** Release 2 called it mastered, and it has not gone wrong since. */
  inherited: boolean
  /** The step at which it went wrong, until it has gone right there. */
  trouble?: number
}

const WRITTEN_WHOLE = SCAFFOLDS.length
const LAST_STEP = SCAFFOLDS.length - 1
const DAYS_TO_MASTER = 2
/** How many new words in a row show that a step is too easy, or too hard. */
const RUN = 3

export function isClean({ right, helped }: Attempt): boolean {
  return right && !helped
}

/** Neither copied, nor guessed letter by letter. */
function isFromMemory({ cue }: Attempt): boolean {
  return cue !== 'shown' && cue !== 'letters'
}

/** A clean try climbs a step, and a miss drops one. Help leaves the word where it was. */
function levelAfter(level: number | undefined, attempt: Attempt): number {
  const step = SCAFFOLDS.indexOf(attempt.step)
  if (!isClean(attempt)) {
    return Math.max(0, Math.min(level ?? step, LAST_STEP) - Number(!attempt.right))
  }
  const isProof = attempt.cue === undefined || (isFromMemory(attempt) && step === LAST_STEP)
  const top = isProof ? WRITTEN_WHOLE : Math.max(level ?? 0, LAST_STEP)
  return Math.min(top, Math.max(level ?? 0, step) + 1)
}

function standingAfter(before: Standing, attempt: Try): Standing {
  const { cue } = attempt
  const [step, day] = [SCAFFOLDS.indexOf(attempt.step), dayOf(new Date(attempt.at))]
  const after = { ...before, level: levelAfter(before.level, attempt) }
  if (!isClean(attempt)) after.trouble = step
  else if (cue !== 'shown' && step >= (before.trouble ?? 0)) after.trouble = undefined

  if (cue === undefined) return { ...after, inherited: after.level === WRITTEN_WHOLE }
  // A game of hangman neither proves a spelling nor disproves it.
  if (cue === 'letters') return after
  if (!isClean(attempt)) return { ...after, proofs: [], inherited: false }
  if (cue === 'shown') return { ...after, shownOn: day }
  // The second day is to show that the word was kept overnight.
  const wasRefreshed = before.shownOn === day && before.proofs.length > 0
  if (step < LAST_STEP || wasRefreshed) return after
  return { ...after, proofs: [...before.proofs, { day, cue }] }
}

/** This and all that follow take the tries at one word, oldest first. */
function standingOf(tries: Try[]): Standing {
  return tries.reduce(standingAfter, { proofs: [], inherited: false })
}

/** What a word's mastery rests on, if it is mastered. */
export function basisOf(tries: Try[]): Basis | undefined {
  const { proofs, inherited } = standingOf(tries)
  const suffice = (some: Standing['proofs']): boolean =>
    new Set(some.map(({ day }) => day)).size >= DAYS_TO_MASTER
  if (suffice(proofs.filter(({ cue }) => cue === 'heard'))) return 'dictation'
  if (suffice(proofs)) return 'no-voice'
  return inherited ? 'one-day' : undefined
}

export function isMastered(tries: Try[]): boolean {
  return basisOf(tries) !== undefined
}

export function masteryOf(tries: Try[]): Mastery {
  if (tries.length === 0) return 'not-tried'
  if (isMastered(tries)) return 'mastered'
  if (standingOf(tries).trouble !== undefined) return 'shaky'
  return tries.some(isFromMemory) ? 'right-so-far' : 'practised'
}

/** There is no step left to climb, though it may take another day to be mastered. */
export function isWrittenWhole(tries: Try[]): boolean {
  return standingOf(tries).level === WRITTEN_WHOLE
}

function stepAt(level: number): Scaffold {
  return SCAFFOLDS[Math.max(0, Math.min(level, LAST_STEP))] as Scaffold
}

export function nextStep(tries: Try[]): Scaffold {
  return stepAt(standingOf(tries).level ?? 0)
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
  return groupBy(tries, ({ word }) => word)
}

/** A try at a word whose spelling has since been mended. */
export function judgedAgain<Each extends Attempt>(
  attempt: Each,
  isRight: (typed: string) => boolean,
): Each {
  const { misspellings, typed = misspellings[0] } = attempt
  if (!typed) return attempt
  if (isRight(typed)) return { ...attempt, right: true, misspellings: [] }
  const wrong = [...new Set([typed, ...misspellings])].filter((text) => !isRight(text))
  return { ...attempt, right: false, misspellings: wrong }
}
