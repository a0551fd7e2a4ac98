/** The least total by trying every guess everywhere, with no bound and no symmetry. */
export function bruteForce({ guesses, answer, weightOf = () => 1 }) {
  const known = new Map()

  function totalWith(pile, guess, tries = Infinity) {
    const parts = new Map()
    for (const secret of pile) {
      const given = answer(guess, secret)
      if (parts.has(given)) parts.get(given).push(secret)
      else if (secret !== guess) parts.set(given, [secret])
    }
    const weight = pile.reduce((sum, secret) => sum + weightOf(secret), 0)
    return [...parts.values()].reduce((sum, part) => sum + least(part, tries - 1), weight)
  }

  function least(pile, tries = Infinity) {
    if (tries === 0) return Infinity
    if (pile.length === 1) return weightOf(pile[0])
    const key = `${tries} ${pile}`
    const tells = (guess) =>
      pile.includes(guess) ||
      pile.some((secret) => answer(guess, secret) !== answer(guess, pile[0]))
    if (!known.has(key))
      known.set(
        key,
        Math.min(...guesses.filter(tells).map((guess) => totalWith(pile, guess, tries))),
      )
    return known.get(key)
  }

  return { least, totalWith }
}
