import type { LetterMark } from '#contract/progress'
import { graphemes, lowerCase } from './alphabet/letters'

/** What each column costs. One wrong letter is a likelier slip than one lost and one added. */
const COSTS = { right: 0, accent: 1, capital: 1, swapped: 1, missing: 2, extra: 2, wrong: 3 }

interface Path {
  cost: number
  marks: LetterMark[]
}

function baseOf(letter: string): string {
  return letter.normalize('NFD').replace(/\p{Diacritic}/gu, '')
}

function kindOf(typed: string, wanted: string): LetterMark['kind'] {
  if (typed === wanted) return 'right'
  // Russian й comes apart like an accented letter, but no child thinks of it as one.
  const isAccented = /[\p{sc=Latin}\p{sc=Greek}]/u.test(wanted) && baseOf(typed) === baseOf(wanted)
  return isAccented ? 'accent' : 'wrong'
}

function extended(path: Path | undefined, ...marks: LetterMark[]): Path[] {
  if (!path) return []
  const cost = marks.reduce((sum, { kind }) => sum + COSTS[kind], path.cost)
  return [{ cost, marks: [...path.marks, ...marks] }]
}

/** Sets a misspelling over its word with the cheapest edits (Damerau's, with weights). */
export function align(
  answer: string,
  word: string,
  language: string,
  capitalsCount = false,
): LetterMark[] {
  const [given, letters] = [graphemes(answer), graphemes(word)]
  const small = (letter: string): string => lowerCase(letter, language)
  const best: Path[][] = []

  function waysTo(row: number, column: number): Path[] {
    const [typed = '', before = ''] = [given[row - 1], given[row - 2]]
    const [wanted = '', earlier = ''] = [letters[column - 1], letters[column - 2]]
    const isCapital = capitalsCount && typed !== wanted && small(typed) === small(wanted)
    const kind = isCapital ? 'capital' : kindOf(small(typed), small(wanted))
    const isSwap =
      typed !== before && small(typed) === small(earlier) && small(before) === small(wanted)
    // Ties go to the first, so that of a double letter it is the second that is missing.
    return [
      ...extended(best[row]?.[column - 1], { kind: 'missing', typed: '', wanted }),
      ...extended(best[row - 1]?.[column], { kind: 'extra', typed, wanted: '' }),
      ...extended(best[row - 1]?.[column - 1], { kind, typed, wanted }),
      ...extended(
        isSwap ? best[row - 2]?.[column - 2] : undefined,
        { kind: 'swapped', typed: before, wanted: earlier },
        { kind: 'swapped', typed, wanted },
      ),
    ]
  }

  for (let row = 0; row <= given.length; row++) {
    const paths: Path[] = (best[row] = [])
    for (let column = 0; column <= letters.length; column++) {
      const [cheapest = { cost: 0, marks: [] }] = waysTo(row, column).sort(
        (a, b) => a.cost - b.cost,
      )
      paths.push(cheapest)
    }
  }
  return best.at(-1)?.at(-1)?.marks ?? []
}
