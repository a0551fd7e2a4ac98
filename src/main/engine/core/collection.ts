import * as v from 'valibot'
import type { Message } from '#catalogue/message'
import { count, id } from '#contract/schemas'
import type { SettingsFor } from '#contract/settings'
import type { ModeName, Setup } from '#contract/setup'
import { GAMES, isByFriend } from '../games'
import { summaryOf, type Round } from './round'

/** A word whose picture goes into the album. */
export interface FoundWord {
  picture: string
  word: string
  language: string
}

export interface WordStickers<Mode extends ModeName, State> {
  /** The word of a finished round, if it has a picture and was found by thinking. */
  found(state: State): FoundWord | undefined
  /** Deals the words of a category that have a picture. */
  setup(settings: SettingsFor<Mode>, category: string): Setup<Mode>
}

/** Something that luck alone seldom does. */
export interface Feat<Mode extends ModeName, State> {
  /** The name of its sticker's picture, which no other feat has. */
  picture: string
  name: Message
  /** In how many rounds running it has to be done. */
  times: number
  /** Undefined for a finished round that tells nothing either way. */
  isDone(state: State): boolean | undefined
  setup: Setup<Mode>
  /** A beginner's album keeps a place for these feats, and anyone else's for the others. */
  forBeginners?: boolean
}

export const FEATS = Object.values(GAMES).flatMap(({ feats = [] }) => feats)

const runSchema = v.object({ run: count, earned: v.boolean() })

/** The stickers that a player's rounds have earned, each under the name of its picture. */
export const collectionSchema = v.object({
  words: v.array(v.object({ picture: id, word: v.string(), language: id })),
  // Each feat is required, so that a new one sends the old rounds through again.
  feats: v.object(Object.fromEntries(FEATS.map(({ picture }) => [picture, runSchema]))),
  /** What the last round earned. */
  latest: v.optional(v.object({ sticker: id, isNewSticker: v.boolean() })),
})
export type Collection = v.InferOutput<typeof collectionSchema>

export const NO_COLLECTION: Collection = {
  words: [],
  feats: Object.fromEntries(FEATS.map(({ picture }) => [picture, { run: 0, earned: false }])),
}

export function collectionAfter(before: Collection, round: Round): Collection {
  const { game, state, record } = round
  let { words } = before
  const feats = { ...before.feats }
  // Whoever sets a secret, or has a code for one, may know it.
  if (isByFriend(record.setup)) return { words, feats }

  const earned: NonNullable<Collection['latest']>[] = []
  const found = game.wordStickers?.found(state)
  if (found) {
    const isNewSticker = !words.some(({ picture }) => picture === found.picture)
    if (isNewSticker) words = [...words, found]
    earned.push({ sticker: found.picture, isNewSticker })
  }
  for (const { picture, times, isDone } of game.feats ?? []) {
    const [done, own] = [isDone(state), feats[picture]]
    if (done === undefined || !own) continue
    const run = done && !summaryOf(round).helped ? own.run + 1 : 0
    feats[picture] = { run, earned: own.earned || run >= times }
    if (run >= times) earned.push({ sticker: picture, isNewSticker: !own.earned })
  }
  const latest = earned.find(({ isNewSticker }) => isNewSticker) ?? earned[0]
  return { words, feats, ...(latest && { latest }) }
}
