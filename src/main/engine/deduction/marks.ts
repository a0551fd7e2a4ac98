import type { Mark } from '#contract/marks'

/** A symbol is marked at most as often as the secret has it: right places first, then from the left. */
export function marksFor(guess: string, secret: string): Mark[] {
  const unmatched = [...secret].filter((symbol, place) => symbol !== guess[place])
  return [...guess].map((symbol, place) => {
    if (symbol === secret[place]) return 'here'
    const at = unmatched.indexOf(symbol)
    if (at === -1) return 'absent'
    unmatched.splice(at, 1)
    return 'elsewhere'
  })
}

export function isFound(marks: Mark[]): boolean {
  return marks.every((mark) => mark === 'here')
}
