import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import type { ListProgress } from '#contract/round'
import type { Setup } from '#contract/setup'
import type { DealtWord } from '../../engine/dealing'
import { wordsFor } from '../../engine/modes'
import { dealMissed, dealNext, freshDeck, markWon } from '../../engine/words/list-deck'
import type { DeckRow } from '../../storage/rows'
import type { Game } from '../game'
import { unknownList } from './lists'

export function drawFromList(game: Game, listId: string, missedOnly = false): Result<DealtWord> {
  const list = game.profile.lists.get(listId)
  if (!list) return unknownList()
  const { edition, words, language, name } = list
  const saved = game.profile.decks.get(listId)
  const deck = saved?.edition === edition ? saved : freshDeck(game.random)

  const next = missedOnly ? dealMissed(deck) : dealNext(deck, words.length, game.random)
  const entry = next && words[next.place]
  if (!entry) return refuse('none-missed', message('list.none-missed'))
  game.profile.decks.put({
    ...saved,
    ...next.deck,
    id: listId,
    edition,
    size: words.length,
    at: game.now().toISOString(),
  })
  return ok({ ...entry, language, source: `list/${listId}`, caption: name })
}

function deckOf(game: Game, setup: Setup): DeckRow | undefined {
  const words = wordsFor(setup)
  return words?.from === 'list' ? game.profile.decks.get(words.list) : undefined
}

export function listProgress(game: Game, setup: Setup): ListProgress | undefined {
  const deck = deckOf(game, setup)
  return deck && { position: deck.dealt, size: deck.size, missed: deck.missed.length }
}

export function recordListWord(game: Game, setup: Setup, won: boolean): void {
  const deck = deckOf(game, setup)
  if (deck && won)
    game.profile.decks.put({ ...deck, ...markWon(deck), at: game.now().toISOString() })
}
