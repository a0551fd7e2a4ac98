import fc from 'fast-check'
import { CALLS } from '../src/preload/contract/bridge'
import { expect, test } from './support/fixture'
import { openRound, saying, typeGuess } from './support/moves'
import { addScore } from './support/scores'

// No call takes any of these first. Short strings are left out, since some calls would.
const junk = fc.oneof(
  fc.double(),
  fc.bigInt(),
  fc.boolean(),
  fc.constant(null),
  fc.array(fc.jsonValue({ maxDepth: 2 }), { minLength: 1 }),
  fc.record({ mode: fc.constantFrom('guess-number', 'think-number'), level: fc.double() }),
  fc.record({ mode: fc.constant('think-word'), length: fc.constantFrom(-1, 2.5, 1e9, NaN, '5') }),
  fc.record({ type: fc.constantFrom('guess', 'answer', 'dodge', '__proto__'), text: fc.nat() }),
  fc.record({ name: fc.string(), bytes: fc.string(), zoom: fc.constant(99) }),
  fc.constant('x'.repeat(20_000)),
)

/** All that the bridge can tell about what is kept. */
async function everything({ call }) {
  const snapshot = await call('snapshot')
  const { settings, rules } = snapshot
  const boards = await Promise.all(rules.boards.map(({ setup }) => call('leaderboard', setup)))
  const { recent } = await call('statistics', settings.playerId)
  return [snapshot, boards, recent, await call('wordLists'), await call('currentMatch')]
}

test('seeded junk on every call is refused, and changes nothing', async ({ game, page }) => {
  await addScore(game, 'ADA')
  await openRound(game, { mode: 'guess-number', level: 'intermediate', secret: 68 })
  await game.call('saveWordList', { name: 'Week 3', language: 'en', words: [{ word: 'owl' }] })
  const before = await everything(game)

  const names = await page.evaluate(() => Object.keys(window.guesswork))
  expect(names.toSorted()).toEqual([...CALLS, 'onEvent'].toSorted())
  for (const [seed, name] of CALLS.entries()) {
    const samples = fc.sample(fc.array(junk, { minLength: 1, maxLength: 3 }), { seed, numRuns: 25 })
    const answers = await page.evaluate(
      ([name, samples]) =>
        Promise.all([...samples, [() => {}]].map((args) => window.guesswork[name](...args))),
      [name, samples],
    )
    for (const [at, answer] of answers.entries()) {
      if (answer.ok !== false || answer.error.code === 'internal') {
        throw new Error(`${name}(${fc.stringify(samples[at])}) gave ${fc.stringify(answer)}`)
      }
    }
  }

  expect(await everything(game)).toEqual(before)
  await typeGuess(page, 68)
  await expect(saying(page)).toHaveText('Yes, it’s 68!')
})
