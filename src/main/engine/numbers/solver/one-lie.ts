import type { Span } from '#contract/review'
import { sizeOf, type Answered } from './halving'
import { bestRank, type Field } from './lie-search'

// For spans of up to 1,000 numbers. The player may give one false "higher" or "lower" but must
// own up to a hit, so a number once guessed is out.

interface Run extends Span {
  /** How many answers were false, if the secret lies in this run. */
  lies: 0 | 1
}

/** The numbers that still fit, in ascending runs. Empty once a second lie is certain. */
export function stillPossible(span: Span, answers: readonly Answered[]): Run[] {
  return stretchesBetweenGuesses(span, answers).flatMap((stretch) => {
    const lies = answers.filter((answered) => isFalseOf(stretch.min, answered)).length
    return lies === 0 || lies === 1 ? [{ ...stretch, lies }] : []
  })
}

/** A number that still fits and is optimal in the worst case. Throws if nothing fits. */
export function guessDespiteLie(span: Span, answers: readonly Answered[]): number {
  const runs = stillPossible(span, answers)
  return numberAt(runs.length === 0 ? 0 : bestRank(fieldOf(runs)), runs)
}

function numberAt(rank: number, [run, ...rest]: Run[]): number {
  if (!run) throw new RangeError('No number fits these answers with only one lie.')
  return rank < sizeOf(run) ? run.min + rank : numberAt(rank - sizeOf(run), rest)
}

/** Every answer says the same of all the numbers in one stretch. */
function stretchesBetweenGuesses({ min, max }: Span, answers: readonly Answered[]): Span[] {
  const cuts = answers
    .map(({ guess }) => guess)
    .filter((guess) => min <= guess && guess <= max)
    .sort((a, b) => a - b)
  return [min - 1, ...cuts]
    .map((cut, index) => ({ min: cut + 1, max: (cuts[index] ?? max + 1) - 1 }))
    .filter((stretch) => sizeOf(stretch) > 0)
}

function isFalseOf(secret: number, { guess, answer }: Answered): boolean {
  return answer === 'higher' ? secret < guess : secret > guess
}

function fieldOf(runs: Run[]): Field {
  const field = { below: 0, truthful: 0, above: 0 }
  for (const run of runs) {
    if (run.lies === 0) field.truthful += sizeOf(run)
    else if (field.truthful === 0) field.below += sizeOf(run)
    else field.above += sizeOf(run)
  }
  return field
}
