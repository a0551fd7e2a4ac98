import fc from 'fast-check'

// Slow, plain answers to check the searches against. They share no code with them.

const ALPHABET = [...'abcde']

/** A few three-letter words over a five-letter alphabet: small enough to try every strategy. */
export function smallPools(maxLength: number): fc.Arbitrary<string[]> {
  const word = fc.string({ unit: fc.constantFrom(...ALPHABET), minLength: 3, maxLength: 3 })
  return fc.uniqueArray(word, { minLength: 1, maxLength, size: 'max' })
}

function answers(words: string[], letter: string): { miss: number; words: string[] }[] {
  const groups = new Map<string, string[]>()
  for (const word of words) {
    const shown = [...word].map((own) => (own === letter ? own : '_')).join('')
    groups.set(shown, [...(groups.get(shown) ?? []), word])
  }
  return [...groups].map(([shown, words]) => ({ miss: Number(!shown.includes(letter)), words }))
}

/** For each first letter, the most that can be won, where a win is worth `worth(word, lives)`. */
export function winsByLetter(
  words: string[],
  lives: number,
  worth: (word: string, lives: number) => number,
  open = ALPHABET,
): Map<string, number> {
  const best = (group: string[], left: number, rest: string[]): number => {
    if (left === 0) return 0
    const [word = ''] = group
    if ([...word].every((letter) => !rest.includes(letter))) return worth(word, left)
    return Math.max(...winsByLetter(group, left, worth, rest).values())
  }
  return new Map(
    open.map((letter) => {
      const rest = open.filter((other) => other !== letter)
      const wins = answers(words, letter).map(({ miss, words }) => best(words, lives - miss, rest))
      return [letter, wins.reduce((sum, won) => sum + won)]
    }),
  )
}

/** The fewest misses that beat every keeper. */
export function fewestMisses(words: string[], open = ALPHABET): number {
  if (words.length === 1) return 0
  const byLetter = open.map((letter) => {
    const rest = open.filter((other) => other !== letter)
    const costs = answers(words, letter).map(({ miss, words }) => miss + fewestMisses(words, rest))
    return Math.max(...costs)
  })
  return Math.min(...byLetter)
}
