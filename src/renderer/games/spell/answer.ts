type Pattern = (string | null)[]

export interface Slot {
  letter: string
  kind: 'given' | 'typed' | 'empty'
}

const LETTER = /[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]/u

/** Each character with the marks that sit on it. */
export function lettersOf(text: string): string[] {
  return text.normalize('NFC').match(/.[\p{M}\p{Join_Control}]*/gsu) ?? []
}

/** Some children type only the missing letters and some the whole word, so either fills it. */
export function slotsOf(typed: string, pattern?: Pattern): Slot[] {
  if (!pattern) return lettersOf(typed).map((letter) => ({ letter, kind: 'typed' }))
  const letters = lettersOf(typed).filter((letter) => LETTER.test(letter))
  const first = pattern.find((given) => given === null || LETTER.test(given))
  const isWhole =
    letters.length > pattern.filter((given) => given === null).length &&
    letters[0]?.toLowerCase() === first?.toLowerCase()
  const slots = pattern.map((given): Slot => {
    const letter = given === null || (isWhole && LETTER.test(given)) ? letters.shift() : undefined
    if (letter) return { letter, kind: 'typed' }
    return given === null ? { letter: '', kind: 'empty' } : { letter: given, kind: 'given' }
  })
  return [...slots, ...letters.map((letter): Slot => ({ letter, kind: 'typed' }))]
}

/** For each scrambled letter, whether it has been placed. Of two alike, the one clicked goes first. */
export function placedLetters(scrambled: string[], typed: string, clicked: number[]): boolean[] {
  const placed = scrambled.map(() => false)
  for (const [at, letter] of lettersOf(typed.toLowerCase()).entries()) {
    const fits = (place: number): boolean => scrambled[place] === letter && !placed[place]
    const place = [clicked[at] ?? -1, ...scrambled.keys()].find(fits)
    if (place !== undefined) placed[place] = true
  }
  return placed
}
