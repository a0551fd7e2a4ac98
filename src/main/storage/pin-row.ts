import * as v from 'valibot'
import { id } from '#contract/schemas'

export const SALT_BYTES = 16
export const HASH_BYTES = 32

function hex(bytes: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.length(2 * bytes), v.regex(/^[\da-f]*$/))
}

/** All that is ever kept of a PIN, here or in a class file. */
export const pinHashSchema = v.object({ salt: hex(SALT_BYTES), hash: hex(HASH_BYTES) })
export const pinRow = v.object({ id, ...pinHashSchema.entries })

export type PinHash = v.InferOutput<typeof pinHashSchema>
