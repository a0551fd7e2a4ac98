import { alphabetOf } from './alphabet/alphabets'
import { graphemes, keyOf, lowerCase } from './alphabet/letters'

/** Letters in the order in which they are read. Null is a gap, which no word runs across. */
export type Line = readonly (string | null)[]

/** Where a word stands in a line. `to` is the place after its last letter. */
export interface Run {
  from: number
  to: number
}

/** Finds some words among letters, whatever their capitals and the accents that are no keys. */
export interface WordFinder {
  runsIn(line: Line): Run[]
  /** Whether the whole line is one of the words, or would be with its gaps filled. */
  mayBe(line: Line): boolean
}

/**
 * The words that must never appear. All that the game shuffles, scatters or proposes is looked
 * through with it.
 */
export type Barred = WordFinder

interface Branch {
  endsWord?: true
  next: Map<string, Branch>
}

export function wordFinder(words: readonly string[], language: string): WordFinder {
  const alphabet = alphabetOf(language)
  const keys = new Map<string, string>()
  function keyFor(letter: string): string {
    const key = keys.get(letter) ?? keyOf(lowerCase(letter, language), alphabet) ?? letter
    keys.set(letter, key)
    return key
  }

  const root: Branch = { next: new Map() }
  for (const word of words) {
    let branch = root
    for (const key of graphemes(word).map(keyFor)) {
      const next = branch.next.get(key) ?? { next: new Map() }
      branch.next.set(key, next)
      branch = next
    }
    branch.endsWord = true
  }

  function runsIn(line: Line): Run[] {
    const keyed = line.map((letter) => (letter === null ? '' : keyFor(letter)))
    const runs: Run[] = []
    for (let from = 0; from < keyed.length; from++) {
      let branch: Branch | undefined = root
      for (let to = from + 1; (branch = branch.next.get(keyed[to - 1] ?? '')); to++) {
        if (branch.endsWord) runs.push({ from, to })
      }
    }
    return runs
  }

  function leadsToWord(branch: Branch | undefined, [letter, ...rest]: Line): boolean {
    if (!branch || letter === undefined) return Boolean(branch?.endsWord)
    const ways = letter === null ? [...branch.next.values()] : [branch.next.get(keyFor(letter))]
    return ways.some((next) => leadsToWord(next, rest))
  }

  return { runsIn, mayBe: (line) => leadsToWord(root, line) }
}

export function anyOf(finders: WordFinder[]): WordFinder {
  return {
    runsIn: (line) => finders.flatMap((finder) => finder.runsIn(line)),
    mayBe: (line) => finders.some((finder) => finder.mayBe(line)),
  }
}

/** Whether made-up letters can be put before a child: they hold no barred word, and hint at none. */
export function isFit(line: Line, barred: Barred): boolean {
  return barred.runsIn(line).length === 0 && !barred.mayBe(line)
}
