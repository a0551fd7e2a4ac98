import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { wordsFor } from '../../engine/games'
import { isRight } from '../../engine/words/marking'
import { asMade, type Dated, type Stamped } from '../../engine/words/progress/dating'
import type { DeckState } from '../../engine/words/progress/deck'
import { byWord, judgedAgain, type Try } from '../../engine/words/progress/mastery'
import { marked } from '../../engine/words/progress/sittings'
import { deviceOf, updateDevice } from '../../storage/profile'
import { listKey } from '../../storage/rows'
import type { ActiveRound } from '../active-round'
import { findPlayer, NOBODY, playersOf } from '../players/players'
import type { World } from '../world'
import { contentsOf, type PlayableList } from './playable'

export function deckId(playerId: string, listId: string): string {
  return `${playerId}/${listKey(listId)}`
}

/** All a player's tries at a list, in the order made. Those at a mended word are judged by its new spelling. */
export function triesAt(world: World, playerId: string, list: PlayableList): Dated<Try>[] {
  const { byId, keyOf } = contentsOf(list)
  const rows = world.profile.tries.within(playerId, listKey(list.id)).all()
  return asMade(rows, world.now().getTime()).map((each) => {
    const entry = byId.get(each.word)
    if (entry?.id === undefined) return each
    return judgedAgain(each, (typed) => isRight(typed, keyOf(entry.word), list.language))
  })
}

/** The tries that count, at each word. Those at words that have left the list are kept, unseen. */
export function triesOf(world: World, playerId: string, list: PlayableList): Map<string, Try[]> {
  const { byId } = contentsOf(list)
  return byWord(marked(triesAt(world, playerId, list)).filter(({ word }) => byId.has(word)))
}

export function deckStateOf(world: World, playerId: string, list: PlayableList): DeckState {
  const { byId, ids } = contentsOf(list)
  const { dealt = [], waiting = [] } = world.profile.decks.get(deckId(playerId, list.id)) ?? {}
  return {
    words: ids,
    dealt: dealt.filter((word) => byId.has(word)),
    waiting: waiting.filter((word) => byId.has(word)),
    tries: triesOf(world, playerId, list),
  }
}

/** Tells whether the player has ever been dealt or tried a word of a list. */
export function begunBy({ profile }: World, playerId: string): (listId: string) => boolean {
  const rows = [...profile.decks.within(playerId).all(), ...profile.tries.within(playerId).all()]
  const keys = new Set(rows.map(({ id }) => id.split('/')[1]))
  return (listId) => keys.has(listKey(listId))
}

/** Tells whether anyone here has tried a word of a list. */
export function triedByAnyone({ profile }: World): (listId: string) => boolean {
  // One listing spares a search on disk for every player and list, nearly all of them in vain.
  const saved = new Set(profile.tries.names())
  return (listId) => {
    const key = listKey(listId)
    return playersOf(profile)
      .map(({ id }) => profile.tries.within(id, key))
      .some((tries) => tries.names().some((name) => saved.has(name)) && tries.all().length > 0)
  }
}

/** For a list that is gone for good. */
export function eraseProgress({ profile }: World, listId: string): void {
  for (const id of [...playersOf(profile).map((player) => player.id), NOBODY]) {
    profile.decks.delete(deckId(id, listId))
    profile.tries.within(id, listKey(listId)).clear()
  }
}

/** What tells a new try's place among the others, whatever the clock says. */
function stampFor(world: World, playerId: string, listId: string): Stamped {
  const { profile } = world
  const { computer = randomUUID() } = deviceOf(profile)
  if (!deviceOf(profile).computer) updateDevice(profile, { computer })
  const since = profile.classes.get(findPlayer(profile, playerId)?.classId ?? '')?.copy?.madeAt
  const order = profile.tries.within(playerId, listKey(listId)).all().length
  return { at: world.now().toISOString(), computer, order, ...(since && { since }) }
}

/** Logs a round's try at a word of a list. It is called after each move, and the try only grows. */
export function recordTry(world: World, { round, roundId, playerId }: ActiveRound): undefined {
  const { tries, decks } = world.profile
  const { setup } = round.record
  const words = wordsFor(setup)
  const attempt = round.game.attempt?.(round.state)
  if (words?.from !== 'list' || !attempt || !findPlayer(world.profile, playerId)) return

  const at = world.now().toISOString()
  const { test } = attempt
  const id = `${deckId(playerId, words.list)}/${test ? `${test.sitting}-${test.place}` : roundId}`
  const old = tries.get(id)
  const row = {
    id,
    list: words.list,
    mode: setup.mode,
    ...(old ?? stampFor(world, playerId, words.list)),
    ...attempt,
  }
  if (!isDeepStrictEqual(row, old)) tries.put(row)

  const deck = decks.get(deckId(playerId, words.list))
  if (!deck?.waiting.includes(attempt.word)) return
  decks.put({ ...deck, at, waiting: deck.waiting.filter((word) => word !== attempt.word) })
}
