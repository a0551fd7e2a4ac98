import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { CALLS } from '#contract/bridge'
import { ok } from '#contract/result'
import { LIST_LIMITS } from '#contract/word-lists'
import { openHome } from '../testing/home'
import { openUpgraded } from '../testing/saved'
import { isTrusted } from './gateway'

const PAGE = 'app://guesswork/index.html'

test('trusts the top frame of the game’s own page', () => {
  expect(isTrusted({ url: `${PAGE}#rules`, parent: null }, PAGE)).toBe(true)
})

test.each([
  null,
  { url: PAGE, parent: {} },
  ...[
    '',
    'about:blank',
    'file:///index.html',
    'https://guesswork/',
    'app://guesswork.example/',
    'app://guesswork@other/',
  ].map((url) => ({ url, parent: null })),
])('does not trust %j', (sender) => {
  expect(isTrusted(sender, PAGE)).toBe(false)
})

test('junk on every call is answered with a value, and changes nothing', async () => {
  const home = await openUpgraded()
  const before = [home.files(), await home.ask.snapshot()]
  // The calls that need Electron have no handler here.
  for (const call of CALLS) home.handlers[call] ??= () => ok(null)
  const anything = fc.anything({
    maxDepth: 2,
    withBigInt: true,
    withDate: true,
    withMap: true,
    withTypedArray: true,
    withSparseArray: true,
  })
  const junk = fc.array(anything, { minLength: 1, maxLength: 3 })
  for (const call of CALLS) {
    // A lone undefined is how a call leaves out its argument, and any object is a choice of no changes.
    const property = fc.asyncProperty(
      junk.filter(
        ([first]) => first !== undefined && !(call === 'saveWeek' && Object(first) === first),
      ),
      async (args) => {
        const result = await home.send(call, args)
        expect(result.error?.code).not.toBe('internal')
      },
    )
    await fc.assert(property, { seed: 5, numRuns: 100 })
  }
  await home.quit()
  expect([home.files(), await home.ask.snapshot()]).toEqual(before)
})

test('any mix of well-formed calls is answered, and leaves a profile that opens cleanly', async () => {
  const some = (...values) => fc.constantFrom(...values)
  const flags = Object.fromEntries(
    ['daily', 'clock', 'hardcore', 'evil', 'strict', 'missed', 'oneLie'].map((name) => [
      name,
      some(true, false, false),
    ]),
  )
  const setup = fc.record(
    {
      mode: some('guess-number', 'hangman', 'think-number'),
      level: some('baby', 'custom'),
      range: fc.record({ min: fc.nat(3), max: fc.nat(5) }),
      difficulty: some('easy', 'rising'),
      word: some(undefined, undefined, 'cat', 'ñu', ''),
      secret: some(undefined, undefined, 3, 'x'),
      list: some(undefined, undefined, 'nowhere'),
      ...flags,
    },
    { requiredKeys: ['mode'] },
  )
  const move = fc.oneof(
    some(...'12345act', 'cat', '#9999').map((text) => ({ type: 'guess', text })),
    some('undo', 'clue', 'give-up').map((type) => ({ type })),
    some('higher', 'lower', 'correct').map((answer) => ({ type: 'answer', answer })),
  )
  const step = fc.oneof(
    { arbitrary: fc.tuple(some('play'), move), weight: 5 },
    fc.tuple(some('startRound', 'startRound', 'challengeCode', 'leaderboard', 'clearBoard'), setup),
    fc.tuple(some('pause', 'resume', 'playTurn', 'currentMatch', 'daily', 'challengeCode')),
    some(['signScore', 'AB'], ['playTurn', { text: '4' }], ['statistics', 'first']),
  )
  const home = await openUpgraded()
  const logged = vi.spyOn(console, 'error')
  for (const [at, [call, ...args]] of fc.sample(step, { seed: 6, numRuns: 800 }).entries()) {
    await home.send(call, args)
    if (at % 100 === 99) await home.pass(130_000)
    if (at % 200 === 199) await home.restart()
  }
  await home.ask.statistics('first')
  expect(logged).not.toHaveBeenCalled()
  expect((await home.ask.snapshot()).notices).toEqual([])
})

test.each([
  ['play', { type: 'dodge', word: 'cat', fits: 1 }, /did not understand/],
  ['play', { type: 'guess', text: 'x'.repeat(1001) }, /too long/],
  ['startRound', { mode: 'constructor' }, /did not understand/],
  ['changeSettings', { volume: NaN }, /did not understand/],
  [
    'previewWordList',
    { name: 'big.txt', bytes: new Uint8Array(LIST_LIMITS.fileBytes + 1) },
    /5 MB/,
  ],
])('%s refuses bad payload %#', async (call, payload, message) => {
  expect(await openHome().refused[call](payload)).toEqual({
    code: 'bad-input',
    message: expect.stringMatching(message),
  })
})

test('a handler that throws gives a refusal that tells nothing of the cause', async () => {
  const { world, refused, ask } = openHome()
  vi.spyOn(console, 'error').mockImplementation(() => undefined)
  world.jobs = { chooseLetter: () => Promise.reject(new Error('/private/path')) }
  const { code, message } = await refused.startRound({ mode: 'think-word', length: 5 })
  expect([code, message.includes('private')]).toEqual(['internal', false])
  expect(await ask.currentRound()).toBeNull()
})
