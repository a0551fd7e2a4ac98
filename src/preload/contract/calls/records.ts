import * as v from 'valibot'
import type { Album } from '../album'
import { AVATARS, STAGES } from '../beginner'
import type { Path } from '../path'
import { COLOURS, type Player } from '../players'
import { id } from '../schemas'
import type { Leaderboard } from '../scores'
import { setupSchema } from '../setup'
import type { Statistics } from '../statistics'
import { call, typed, type SavedAs } from './call'

const playerDraft = v.object({
  id: v.optional(id),
  name: typed,
  initials: typed,
  colour: v.picklist(COLOURS),
  avatar: v.nullish(v.picklist(AVATARS)),
  stage: v.optional(v.picklist(STAGES)),
})

export const recordCalls = {
  savePlayer: call('depends', playerDraft).gives<Player>(),
  statistics: call('depends', id).gives<Statistics>(),
  /** The current player's. */
  album: call('anyone').gives<Album>(),
  paths: call('anyone', id).gives<Path[]>(),
  leaderboard: call('anyone', setupSchema).gives<Leaderboard>(),
  clearBoard: call('adult', setupSchema).gives<Leaderboard>(),
  exportBoards: call('anyone').gives<SavedAs>(),
}
