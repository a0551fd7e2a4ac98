import * as v from 'valibot'
import { count } from '#contract/schemas'
import { seededRandom, shuffled } from '../../engine/core/random'
import { listKey } from '../rows'
import type { Row } from '../recovery'

const oldDeck = v.object({
  id: v.string(),
  edition: v.string(),
  seed: count,
  dealt: count,
  missed: v.array(count),
})
const oldList = v.object({
  id: v.string(),
  edition: v.string(),
  words: v.array(v.object({ word: v.string() })),
})

/** Version 1 had one place in each list for everyone, as a seed and places. Each player gets it. */
export function decksOf(players: Row[], decks: Row[], lists: Row[]): Row[] {
  return decks.flatMap((deck) => {
    const list = lists.find(({ id }) => id === deck.id)
    if (!v.is(oldDeck, deck) || !v.is(oldList, list) || list.edition !== deck.edition) return []
    const words = list.words.map(({ word }) => word)
    const dealt = shuffled(words, seededRandom(deck.seed)).slice(0, deck.dealt)
    const waiting = [...new Set(deck.missed)].flatMap((place) => words[place] ?? [])
    return players.map(({ id }) => ({ id: `${id}/${listKey(list.id)}`, dealt, waiting }))
  })
}
