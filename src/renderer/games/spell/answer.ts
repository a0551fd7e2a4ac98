type Pattern = (string | null)[]

export interface Slot {
  letter: string
  kind: 'given' | 'typed' | 'empty'
}

/** Each character with the marks that sit on it. */
export function lettersOf(text: string): string[] {
  return text.normalize('NFC').match(/.[\p{M}\p{Join_Control}]*/gsu) ?? []
}

/** What was typed, and then the rest of the pattern, which is only a guide to write over. */
export function slotsOf(typed: string, pattern: Pattern = []): Slot[] {
  const letters = lettersOf(typed)
  return [
    ...letters.map((letter): Slot => ({ letter, kind: 'typed' })),
    ...pattern
      .slice(letters.length)
      .map((given): Slot => ({ letter: given ?? '', kind: given === null ? 'empty' : 'given' })),
  ]
}

/** For each scrambled letter, whether it has been placed. Of two alike, the one clicked goes first. */
export function placedLetters(scrambled: string[], typed: string, clicked: number[]): boolean[] {
  const placed = scrambled.map(() => false)
  for (const [at, letter] of lettersOf(typed.toLowerCase()).entries()) {
    const fits = (place: number): boolean =>
      scrambled[place]?.toLowerCase() === letter && !placed[place]
    const place = [clicked[at] ?? -1, ...scrambled.keys()].find(fits)
    if (place !== undefined) placed[place] = true
  }
  return placed
}
