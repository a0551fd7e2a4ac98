import { seededRandom, shuffled, type Random } from '../random'

/** How far a player has got through a list. The seed fixes the order, so the deck stays small. */
export interface ListDeck {
  seed: number
  dealt: number
  /** Places in the list of the words that were dealt and not yet won. */
  missed: number[]
}

export function freshDeck(random: Random): ListDeck {
  return { seed: random(2 ** 31), dealt: 0, missed: [] }
}

/** Deals the next word's place, shuffling anew once every word has had its turn. */
export function dealNext(
  old: ListDeck,
  size: number,
  random: Random,
): { deck: ListDeck; place: number } {
  const deck = old.dealt < size ? old : freshDeck(random)
  const order = shuffled([...Array(size).keys()], seededRandom(deck.seed))
  const place = order[deck.dealt] ?? 0
  return { place, deck: { ...deck, dealt: deck.dealt + 1, missed: [...deck.missed, place] } }
}

/** Deals the word that has been waiting longest, and sends it to the back. */
export function dealMissed(deck: ListDeck): { deck: ListDeck; place: number } | null {
  const [place, ...others] = deck.missed
  return place === undefined ? null : { place, deck: { ...deck, missed: [...others, place] } }
}

/** The word dealt last has been won. */
export function markWon(deck: ListDeck): ListDeck {
  return { ...deck, missed: deck.missed.slice(0, -1) }
}
