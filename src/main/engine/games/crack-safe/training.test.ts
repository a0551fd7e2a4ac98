import { expect, test } from 'vitest'
import { openHome } from '../../../testing/home'
import { pick, seededRandom } from '../../core/random'
import { combinationsOf, fitsRow, PLAYERS, playOut } from '../../safe/testing/players'

const CLASSIC = combinationsOf('classic')

async function playRounds(home, player, rounds) {
  const random = seededRandom(rounds)
  for (let round = 0; round < rounds; round++) {
    await home.ask.startRound({ mode: 'crack-safe', level: 'classic' })
    await home.play(...playOut(player, 'classic', home.secret(), random).map(({ guess }) => guess))
    await home.graded()
    await home.pass(60_000)
  }
}

const habitsOf = async (home) => (await home.ask.training()).habits.map(({ id }) => id)

test.each([
  ['dead-symbols', 'wasteful'],
  ['earlier-rows', 'forgetful'],
  ['one-symbol', 'plodding'],
])('the habit %s is named for the %s player, and has a drill', async (id, player) => {
  const home = openHome()
  await playRounds(home, PLAYERS[player], 10)
  expect(await habitsOf(home)).toEqual([id])
  const puzzles = await home.ask.startTraining(id)
  expect(puzzles.map(({ mode }) => mode)).toEqual(Array(8).fill('crack-safe'))
})

test('a careful player has none of them', async () => {
  const home = openHome()
  await playRounds(home, PLAYERS.careful, 10)
  expect(await habitsOf(home)).toEqual([])
})

test('its puzzles come only to someone who has played it', async () => {
  const home = openHome()
  const modes = async () => (await home.ask.startTraining()).map(({ mode }) => mode)
  expect(await modes()).not.toContain('crack-safe')
  await playRounds(home, PLAYERS.careful, 1)
  expect(await modes()).toContain('crack-safe')
})

test('a fresh puzzle is passed by working it out, and not by chance', async () => {
  const home = openHome()
  const random = seededRandom(1)
  const right = { careful: 0, thoughtless: 0 }
  for (let set = 0; set < 3; set++) {
    const puzzles = await home.ask.startTraining('earlier-rows')
    for (const [at, { position }] of puzzles.entries()) {
      const fitting = CLASSIC.filter((text) => position.history.every((row) => fitsRow(text, row)))
      const untried = CLASSIC.filter((text) =>
        position.history.every(({ guess }) => guess !== text),
      )
      right.careful += (await home.ask.answerTraining(at, pick(fitting, random))).right
      right.thoughtless += (await home.ask.answerTraining(at, pick(untried, random))).right
    }
  }
  expect(right).toEqual({ careful: 24, thoughtless: 0 })
})
