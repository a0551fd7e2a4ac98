import * as v from 'valibot'
import { amount, count, id, moment } from '#contract/schemas'

export const deviceRow = v.object({
  id,
  playerId: v.optional(id),
  /** When the restore that can be undone took place. */
  restoredAt: v.optional(moment),
  /** It was no backup, but pupils' results. */
  restoredResults: v.optional(v.boolean()),
  /** Hashes of the random identities of the players deleted while there was no class. */
  deleted: v.optional(v.array(id)),
  /** Tells this computer's tries from another's. */
  computer: v.optional(id),
  /** Of the class files that this computer saves. */
  generation: v.optional(count),
  /** A PIN has been removed here, as against never set. */
  removedPin: v.optional(v.boolean()),
  /** The class whose file was opened last. */
  lastClass: v.optional(id),
  /** Where a file was last saved. */
  saveFolder: v.optional(v.string()),
  window: v.optional(
    v.object({
      x: v.number(),
      y: v.number(),
      width: amount,
      height: amount,
      maximized: v.boolean(),
      fullScreen: v.boolean(),
    }),
  ),
})
export type DeviceRow = v.InferOutput<typeof deviceRow>

/** What the last restore changed in one table. */
export const undoRow = v.object({
  id,
  rows: v.array(
    v.object({
      id: v.string(),
      kind: v.picklist(['known', 'foreign']),
      before: v.optional(v.object({ id: v.string() })),
      after: v.optional(v.object({ id: v.string() })),
      /** Of the row as the restore left it, which tells whether it has changed since. */
      fingerprint: v.string(),
    }),
  ),
})
export type UndoRow = v.InferOutput<typeof undoRow>

/** A row of a backup's table that only a later release has. The table's name ends its id. */
export const unknownRow = v.object({ id: v.string() })
