import { ENGLISH } from '#catalogue/english'
import { createTranslator, writeAll } from '#catalogue/translator'

const english = createTranslator({ locale: 'en-GB', messages: ENGLISH })

/** A value as it would reach English screens. */
export function inEnglish(value) {
  return writeAll(english, value)
}

/** The value of a result that has to be a success. */
export function valueOf(result) {
  if (!result.ok)
    throw new Error(`Refused with ${result.error.code}: ${inEnglish(result.error.message)}`)
  return result.value
}

/** The refusal of a result that has to be one. */
export function refusalOf(result) {
  if (result.ok) throw new Error(`Accepted with ${JSON.stringify(result.value)}`)
  return inEnglish(result.error)
}
