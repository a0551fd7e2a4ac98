import fs from 'node:fs'
import { expect, test } from 'vitest'
import { openHome } from '../testing/home'
import { openSample, rowsOf, sampleFile } from '../testing/saved'
import first from './fixtures/version-1/bridge-answers.json'
import second from './fixtures/version-2/bridge-answers.json'
import third from './fixtures/version-3/bridge-answers.json'

const RECORDINGS = [first, second, third]
const VERSIONS = RECORDINGS.map((_, at) => at + 1)
/** Version 1 had no classes, and its upgrade has tests of its own. */
const SINCE_TWO = VERSIONS.slice(1)

/** Sentences may be reworded or translated, but each has to be there. */
const TEXT_FIELDS = ['message', 'subtitle', 'advice', 'notes', 'share', 'group', 'version']
const isRandomId = (value) => /[0-9a-f]{8}-[0-9a-f]{4}-/.test(value)
const identityOf = (item) => item?.code ?? (isRandomId(item?.id) ? undefined : item?.id)

/** Where an answer lacks something that the released one had. Additions are no break. */
function breaks(released, actual, path) {
  const field = path.split('.').at(-1)
  if (TEXT_FIELDS.includes(field) || (field === 'name' && path.includes('.languages.'))) {
    return typeof actual === typeof released ? [] : [path]
  }
  // The coach has since learnt other alphabets.
  if (field === 'hintOnOffer' && !released) return typeof actual === 'boolean' ? [] : [path]
  // A player who has chosen no list is now given one that schools use.
  if (/\.games\.\d+\.setup\.list$/.test(path) && released === 'starter-en-7-1') {
    return actual === 'starter-en-year-2-1' ? [] : [path]
  }
  if (['id', 'picture'].includes(field) && isRandomId(released)) {
    return typeof actual === 'string' ? [] : [path]
  }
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

test.each(VERSIONS)('the bridge still gives every answer that release %i gave', async (version) => {
  const home = openSample(version)
  const found = []
  for (const [step, { call, args, result, date }] of RECORDINGS[version - 1].entries()) {
    // A list's words have since come behind the PIN.
    if (call === 'wordList') await home.send('unlock', ['2468'])
    if (date) home.now = new Date(`${date}T12:00`)
    else found.push(...breaks(result, await home.send(call, args), `${step} ${call}`))
    if (call === 'wordList') await home.ask.lock()
  }
  expect(found).toEqual([])
})

test.each(SINCE_TWO)('the version-%i profile opens whole, and stays as it is', async (version) => {
  const home = openSample(version)
  const before = home.files()
  const saved = Object.entries(before)
    .filter(([name]) => !/\.copy\.json$|^manifest/.test(name))
    .flatMap(([, text]) => JSON.parse(text).rows)
  expect(Object.values(rowsOf(home)).flat()).toHaveLength(saved.length)
  await home.world.profile.save()
  expect([home.world.profile.notices(), home.files()]).toEqual([[], before])
})

test.each(SINCE_TWO)('the version-%i backup, class file and results open anew', async (version) => {
  const [home, pupil, sample] = [openHome(), openHome({ seed: 2 }), openSample(version)]
  const bytesOf = (name) => new Uint8Array(fs.readFileSync(sampleFile(version, name)))
  await sample.ask.unlock('2468')
  const { lists } = await sample.ask.thisWeek()
  const report = await sample.ask.listReport(lists[0].id)

  await home.ask.restoreBackup(bytesOf('backup.json'))
  for (const table of ['rounds', 'scores', 'dailies', 'lists', 'tries', 'drills']) {
    expect(rowsOf(home)[table], table).toHaveLength(rowsOf(sample)[table].length)
  }
  expect((await pupil.ask.openClassFile(bytesOf('class.json'))).lists).toEqual(lists)
  await pupil.ask.unlock('2468')
  await pupil.ask.openResults([{ name: 'results.json', bytes: bytesOf('results.json') }])
  expect((await pupil.ask.listReport(lists[0].id)).players.map(({ words }) => words)).toEqual(
    report.players.map(({ words }) => words),
  )
})
