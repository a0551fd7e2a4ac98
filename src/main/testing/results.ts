/** The value of a result that has to be a success. */
export function valueOf(result) {
  if (!result.ok) throw new Error(`Refused with ${result.error.code}: ${result.error.message}`)
  return result.value
}

/** The refusal of a result that has to be one. */
export function refusalOf(result) {
  if (result.ok) throw new Error(`Accepted with ${JSON.stringify(result.value)}`)
  return result.error
}
