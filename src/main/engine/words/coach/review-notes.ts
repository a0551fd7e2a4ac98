import type { Lexicon } from '../solver/lexicon'

export const NOT_GRADED =
  'The coach only knows English words spelled with the letters A to Z, so it cannot grade this round.'

const NO_CLUE =
  'The coach saw only the letters, not a clue or a category, so you may have known more.'
const EVIL = [
  'The computer gave you the hardest answer every time, so luck played no part.',
  'The coach knew which everyday words the computer could hide behind, and you did not.',
]
const PHRASE =
  'The coach looks at each word on its own, not at what they mean together, and grades a letter by how likely it was to be there.'
const UNKNOWN =
  'is not in the coach’s dictionary, so it went by the words it knows and by English spelling. Its grades are rough.'

/** What the coach could not know about a round. */
export function notesOn(lexicon: Lexicon, secret: string, evil: boolean): string[] {
  if (evil) return [...EVIL]
  const words = secret.match(/\p{L}+/gu) ?? []
  const known = words.every((word) => lexicon.index(word.length).words.includes(word))
  if (words[0] === secret) return known ? [NO_CLUE] : [`This word ${UNKNOWN}`, NO_CLUE]
  return known ? [PHRASE, NO_CLUE] : [`Part of this answer ${UNKNOWN}`, PHRASE, NO_CLUE]
}
