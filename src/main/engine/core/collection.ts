import * as v from 'valibot'
import { count, id } from '#contract/schemas'
import { GAMES, isByFriend } from '../games'
import { summaryOf, type Round } from './round'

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

const LEARNING = Object.entries(GAMES).flatMap(([mode, { learning }]) =>
  learning ? { mode, ...learning } : [],
)

/** What each game has taught a player, by its id. Only that game reads it. */
export const learntSchema = v.object(
  Object.fromEntries(LEARNING.map(({ mode, schema }) => [mode, schema])),
)
export type Learnt = v.InferOutput<typeof learntSchema>

export const NOTHING_LEARNT: Learnt = Object.fromEntries(
  LEARNING.map(({ mode, nothing }) => [mode, nothing]),
)

export function learntAfter(learnt: Learnt, { game, state, record: { setup } }: Round): Learnt {
  if (!game.learning || isByFriend(setup)) return learnt
  return { ...learnt, [setup.mode]: game.learning.after(learnt[setup.mode], state) }
}
