import { expect, test } from 'vitest'
import { loadFiveLetterWords } from '../../../../languages/dictionary/five-letters'
import { openHome } from '../../../../testing/home'
import { pick, seededRandom } from '../../../core/random'
import { Dictionary } from '../../../five/dictionary'
import { PLAYERS, triesOf } from '../../../five/testing/players'
import { reviewRound } from './coach'

const mode = 'five-letters'
const words = await loadFiveLetterWords('en')

async function reviewed(word, tries, { home = openHome(), ...setup } = {}) {
  const { id } = await home.ask.startRound({ mode, word, ...setup })
  const { status } = await home.play(...tries)
  if (status === 'playing') await home.play({ type: 'give-up' })
  return home.ask.review(id)
}

test.each([
  ['a letter that is ruled out', 'tiger', ['house', 'shoes'], /^Row 1 says there is no H\./],
  ['the same wrong place', 'tiger', ['crane', 'bribe'], /^Row 1 says R is not in place 2\./],
  ['rhymes', 'light', ['eight', 'night'], /words differ in just one letter/],
  ['a doubled letter at the start', 'tiger', ['fuzzy'], /It has Z more than once/],
])('a weak try is told about %s', async (_, word, tries, advice) => {
  const step = (await reviewed(word, tries)).steps.at(-1)
  expect(step.advice).toMatch(advice)
  expect(step.mistake).toBe(true)
  expect(words.showable.has(step.best)).toBe(true)
})

test('the better try among rhymes tells more of them apart, and earns full marks', async () => {
  const { best, groups, bestGroups, fitting } = (await reviewed('light', ['eight', 'night']))
    .steps[1]
  expect(fitting.map(({ word }) => word)).toEqual(expect.arrayContaining(['fight', 'might']))
  expect(bestGroups.length).toBeGreaterThan(groups.length + 1)
  const step = (await reviewed('light', ['eight', best])).steps[1]
  expect([step.skill, step.advice]).toEqual([100, expect.stringContaining('clever test')])
})

test('on Hard, and on the last try, a rhyme is all that one can play', async () => {
  expect((await reviewed('light', ['eight', 'night'], { hard: true })).steps[1].mistake).toBe(false)
  const { steps } = await reviewed('light', ['eight', 'dumpy', 'crown', 'jazzy', 'books', 'fight'])
  expect(steps[5].skill).toBe(100)
})

test('the marks do not depend on which words are secrets', async () => {
  const { steps } = await reviewed('tiger', ['house', 'tried', 'timer', 'tiger'])
  const round = {
    ...steps[0].position,
    history: steps.map(({ guess, marks }) => ({ guess, marks })),
  }
  const others = new Dictionary({ ...words, secrets: [] })
  expect(reviewRound(others, round, 'tiger', []).steps.map(({ skill }) => skill)).toEqual(
    steps.map(({ skill }) => skill),
  )
})

test('a word that fits is not marked down for being no secret', async () => {
  expect(words.secrets).not.toContain('could')
  const { steps } = await reviewed('would', ['mould', 'could'])
  expect(steps[1].skill).toBe(100)
})

test('a friend’s rare word is reviewed, and a withheld one is never a hint', async () => {
  expect((await reviewed('abaft', ['about', 'abaft'])).graded).toBe(true)
  const home = openHome()
  await home.ask.startRound({ mode, word: 'vodka' })
  await home.play('koala', 'video')
  expect((await home.play({ type: 'hint' })).suggestion).not.toBe('vodka')
})

test('skill tells care from chance, and luck tells a fluke from a struggle', async () => {
  const skillOf = async (player) => {
    let total = 0
    for (const [seed, word] of ['tiger', 'plant', 'cloud', 'smile'].entries())
      total += (await reviewed(word, triesOf(player, words.secrets, word, seed))).skill
    return total / 4
  }
  expect(await skillOf(PLAYERS.careful)).toBeGreaterThan(80)
  expect(await skillOf(PLAYERS.blind)).toBeLessThan(60)
  expect((await reviewed('tiger', ['tiger'])).luck).toBeGreaterThan(90)
  expect(
    (await reviewed('jolly', ['trace', 'lions', 'dolly', 'holly', 'jolly'])).luck,
  ).toBeLessThan(40)
})

/** A first try, and a word that it leaves among rhymes. */
const TRAPS = [
  'eight light',
  'hatch match',
  'hound round',
  'shame shape',
  'grave grade',
  'dolly jolly',
]

async function habitsOf(player, rounds) {
  const home = openHome()
  for (const [seed, [word, ...first]] of rounds.entries()) {
    await home.ask.startRound({ mode, word })
    await home.play(...triesOf(player, words.secrets, word, seed, first))
    await home.graded()
    await home.pass(60_000)
  }
  return (await home.ask.training()).habits.map(({ id }) => id)
}

const random = seededRandom(4)
const USUAL = Array.from({ length: 10 }, () => [pick(words.secrets, random)])
const RHYMING = TRAPS.map((trap) => trap.split(' ').reverse())

test.each([
  ['forgetsAbsent', ['spent-letters'], USUAL],
  ['forgetsPlaces', ['same-place'], USUAL],
  ['careful', ['rhyme-by-rhyme'], RHYMING],
  ['prober', [], [...USUAL.slice(4), ...RHYMING]],
])('the player who %s has the habits %j', async (player, habits, rounds) => {
  expect(await habitsOf(PLAYERS[player], rounds)).toEqual(habits)
})
