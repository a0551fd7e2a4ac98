import { ok, refuse, type Result } from '#contract/result'
import type { ListProgress } from '#contract/round'
import type { HangmanSetup, Setup } from '#contract/setup'
import { dayOf } from '../engine/calendar'
import type { DealtWord, Supplies } from '../engine/mode'
import { boardFor } from '../engine/modes'
import { chooseWord, climb, difficultyOf } from '../engine/words/difficulty'
import { dealMissed, dealNext, freshDeck, markWon } from '../engine/words/list-deck'
import type { DeckRow } from '../storage/rows'
import { BUILT_IN_WORDS, CATEGORIES, dailyWord } from '../words/built-in'
import type { Game } from './game'
import { findPlayer, updatePlayer } from './household'
import { unknownList } from './lists'

function drawBuiltIn(game: Game, setup: HangmanSetup, rung: number): Result<DealtWord> {
  const words = setup.category
    ? CATEGORIES.find(({ id }) => id === setup.category)?.words
    : BUILT_IN_WORDS
  if (!words) return refuse('unknown-category', 'There is no such category.')

  const lastPass = new Map(game.profile.dealt.all().map(({ id, pass }) => [id, pass]))
  const difficulty = difficultyOf(setup)
  const { entry, pass } = chooseWord(words, { difficulty, rung, lastPass, random: game.random })
  game.profile.dealt.put({ id: entry.word, pass })
  return ok({ ...entry, language: 'en' })
}

function drawFromList(game: Game, listId: string, missedOnly = false): Result<DealtWord> {
  const list = game.profile.lists.get(listId)
  if (!list) return unknownList()
  const { edition, words, language, name } = list
  const saved = game.profile.decks.get(listId)
  const deck = saved?.edition === edition ? saved : freshDeck(game.random)

  const next = missedOnly ? dealMissed(deck) : dealNext(deck, words.length, game.random)
  const entry = next && words[next.place]
  if (!entry) return refuse('none-missed', 'There are no missed words left. Well done!')
  game.profile.decks.put({ ...next.deck, id: listId, edition, size: words.length })
  return ok({ ...entry, language, source: name })
}

export function suppliesFor(game: Game, playerId: string, day = dayOf(game.now())): Supplies {
  const rung = findPlayer(game.profile, playerId)?.rung ?? 0
  return {
    random: game.random,
    day,
    rung,
    drawWord(setup) {
      if (setup.daily) return ok({ ...dailyWord(day), language: 'en' })
      if (setup.list !== undefined) return drawFromList(game, setup.list, setup.missed)
      return drawBuiltIn(game, setup, rung)
    },
  }
}

function deckOf(game: Game, setup: Setup): DeckRow | undefined {
  const drawn = setup.mode === 'hangman' && !setup.daily && !setup.evil && setup.word === undefined
  return drawn && setup.list !== undefined ? game.profile.decks.get(setup.list) : undefined
}

export function listProgress(game: Game, setup: Setup): ListProgress | undefined {
  const deck = deckOf(game, setup)
  return deck && { position: deck.dealt, size: deck.size, missed: deck.missed.length }
}

/** Lets the result of a round steer the words that come after it. */
export function learnFrom(game: Game, playerId: string, setup: Setup, won: boolean): void {
  const deck = deckOf(game, setup)
  if (deck && won) game.profile.decks.put({ ...deck, ...markWon(deck) })

  const player = findPlayer(game.profile, playerId)
  if (player && boardFor(setup)?.id === 'hangman/rising') {
    updatePlayer(game, playerId, { rung: climb(player.rung, won) })
  }
}
