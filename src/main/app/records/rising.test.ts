import { expect, test } from 'vitest'
import { openHome } from '../../testing/home'
import { activeRound } from './in-progress'

const mode = 'hangman'

/** Plays Rising, always to the same end, until it deals a round that is as wanted. */
async function riseUntil(home, end, isWanted) {
  for (let played = 0; played <= 8; played++) {
    const round = await home.ask.startRound({ mode })
    if (isWanted(round)) return round
    await end()
  }
  throw new Error('Eight rounds were not enough.')
}

async function atTheTop() {
  const home = openHome()
  await riseUntil(
    home,
    () => home.finish(),
    (round) => round.categoryOnOffer,
  )
  const { source } = activeRound(home.world).round.record.puzzle
  const { rules } = await home.ask.snapshot()
  return { home, category: rules.categories.find(({ id }) => source === `category/${id}`) }
}

test('at the top the category is in no view until it is asked for, even after a restart', async () => {
  const { home, category } = await atTheTop()
  const views = [await home.play('e'), await home.play({ type: 'hint' })]
  await home.restart()
  views.push(await home.ask.currentRound(), await home.ask.roundAtStake())
  expect(JSON.stringify(views)).not.toMatch(new RegExp(`${category.id}|${category.name}`))
  expect(await home.play({ type: 'category' })).toMatchObject({ subtitle: category.name })
})

test('the coach goes by the category only from the guess at which it was on show', async () => {
  const { home, category } = await atTheTop()
  for (const move of ['e', { type: 'category' }, 'a', { type: 'give-up' }]) await home.play(move)
  const { steps } = await home.ask.review((await home.ask.currentRound()).id)
  expect(steps.map(({ odds }) => 'category' in odds)).toEqual([false, true])
  expect(steps.map((step) => JSON.stringify(step).includes(category.name))).toEqual([false, true])
})

test('a win without asking is worth more, and ends with the category on show', async () => {
  const [alone, asking] = [await atTheTop(), await atTheTop()]
  await asking.home.play({ type: 'clue' })
  const [more, less] = [await alone.home.finish(), await asking.home.finish()]
  expect(more.outcome.rating.change).toBeGreaterThan(less.outcome.rating.change)
  expect(more.subtitle).toBe(alone.category.name)
})

test('only Rising keeps a category back, and never one that the player chose', async () => {
  const { home } = await atTheTop()
  for (const setup of [{ difficulty: 'hard' }, { category: 'animals' }, { pictures: true }]) {
    expect((await home.ask.startRound({ mode, ...setup })).categoryOnOffer).toBeUndefined()
  }
})

test('at the bottom there are two more lives', async () => {
  const home = openHome()
  const giveUp = () => home.play({ type: 'give-up' })
  expect((await riseUntil(home, giveUp, (round) => round.maxLives !== 6)).maxLives).toBe(8)
})
