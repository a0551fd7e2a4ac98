import { expect, test } from 'vitest'
import { openSample } from '../testing/saved'
import recorded from './fixtures/version-1/bridge-answers.json'

/** Sentences may be reworded or translated, but each has to be there. */
const TEXT_FIELDS = ['message', 'subtitle', 'advice', 'notes', 'share', 'group', 'version']
const isRandomId = (value) => /^[0-9a-f]{8}-/.test(value)
const identityOf = (item) => item?.code ?? (isRandomId(item?.id) ? undefined : item?.id)

/** Where an answer lacks something that the released one had. Additions are no break. */
function breaks(released, actual, path) {
  const field = path.split('.').at(-1)
  if (TEXT_FIELDS.includes(field) || (field === 'name' && path.includes('.languages.'))) {
    return typeof actual === typeof released ? [] : [path]
  }
  // The coach has since learnt other alphabets.
  if (field === 'hintOnOffer' && !released) return typeof actual === 'boolean' ? [] : [path]
  if (field === 'id' && isRandomId(released)) return typeof actual === 'string' ? [] : [path]
  if (released === null || typeof released !== 'object' || !actual) {
    return Object.is(released, actual) ? [] : [`${path}: ${actual}, was ${released}`]
  }
  const mayGrow = /\.(rules\.\w+|games)$/.test(path)
  if (Array.isArray(released) && !mayGrow && actual.length !== released.length) return [path]
  return Object.entries(released).flatMap(([key, part]) => {
    const identity = mayGrow && identityOf(part)
    const match = identity ? actual.find((item) => identityOf(item) === identity) : actual[key]
    return breaks(part, match, `${path}.${key}`)
  })
}

test('the bridge still gives every answer that release 1 gave for its sample profile', async () => {
  const home = openSample()
  const found = []
  for (const [step, { call, args, result, date }] of recorded.entries()) {
    if (date) home.now = new Date(`${date}T12:00`)
    else found.push(...breaks(result, await home.send(call, args), `${step} ${call}`))
  }
  expect(found).toEqual([])
})
