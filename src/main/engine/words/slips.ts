import { SLIP_KINDS, type LetterMark, type SlipKind } from '#contract/progress'
import { hasLetter } from './alphabet/letters'
import { slipsIn } from './marking'

const VOWEL = /^[aeiouyæøœаеиоуыэюяіαεηιουω](?!\u0306)/iu

function kindOf({ kind, typed, wanted }: LetterMark, beside: string[]): SlipKind | undefined {
  if (kind === 'right') return undefined
  if (kind === 'accent' || kind === 'capital' || kind === 'swapped') return kind
  if (!hasLetter(wanted || typed)) return 'punctuation'
  if (kind !== 'wrong') return beside.includes((wanted || typed).toLowerCase()) ? 'double' : kind
  return [typed, wanted].every((letter) => VOWEL.test(letter.normalize('NFD'))) ? 'vowel' : kind
}

/** The kinds of slip in one misspelling. One that is mostly wrong is a guess, and shows no habit. */
export function slipKinds(marks: LetterMark[]): SlipKind[] {
  const edits = slipsIn(marks).filter(({ kind }) => ['missing', 'extra', 'wrong'].includes(kind))
  if (edits.length > marks.length / 2) return []
  const found = marks.map((mark, at) =>
    kindOf(
      mark,
      [marks[at - 1], marks[at + 1]].map((other) => other?.wanted.toLowerCase() ?? ''),
    ),
  )
  return SLIP_KINDS.filter((kind) => found.includes(kind))
}
