import * as v from 'valibot'

export const integer = v.pipe(v.number(), v.safeInteger())
export const count = v.pipe(integer, v.minValue(0))
export const amount = v.pipe(v.number(), v.finite(), v.minValue(0))
export const moment = v.pipe(v.string(), v.isoTimestamp())
export const date = v.pipe(v.string(), v.isoDate())
export const flag = v.optional(v.boolean())

export function text(maxLength: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(maxLength))
}

export const id = text(200)
