import type { Knowledge } from '../../../words/solver/knowledge'
import { isKey, type Letters } from '../../../words/solver/letters'

/** What is known about each word of a phrase. A single word is a phrase of one. */
export function partsOf(letters: Letters, knowledge: Knowledge): Knowledge[] {
  const patterns: (string | null)[][] = [[]]
  for (const known of knowledge.pattern) {
    if (known === null || isKey(letters, known)) patterns.at(-1)?.push(known)
    else patterns.push([])
  }
  if (patterns.length === 1) return [knowledge]
  // A letter that shows only in other words has missed this one.
  const asked = [...new Set([...knowledge.pattern, ...knowledge.missed])].filter((known) =>
    isKey(letters, known),
  )
  return patterns
    .filter((pattern) => pattern.length > 0)
    .map((pattern) => ({
      language: knowledge.language,
      pattern,
      missed: asked.filter((letter) => !pattern.includes(letter)),
      wrongWords: [],
      lives: knowledge.lives,
    }))
}
