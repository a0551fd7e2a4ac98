import { expect, test } from 'vitest'
import { openHome } from '../../../testing/home'
import { seededRandom } from '../../core/random'
import { PLAYERS, playOut } from '../../safe/testing/players'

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
