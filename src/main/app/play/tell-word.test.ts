import { expect, test } from 'vitest'
import { openHome } from '../../testing/home'
import { placesIn } from '../../testing/rounds'

async function keep(home, keys, language) {
  let round = await home.ask.startRound({ mode: 'think-word', length: keys.length, language })
  while (round.status === 'playing') {
    round = await home.play(placesIn(keys, round.question))
  }
  return round
}

test('a word that wins is remembered in its language, also after a restart', async () => {
  const home = openHome()
  expect((await keep(home, 'wxwx', 'fr')).status).toBe('lost')
  expect(await home.ask.tellWord('eaei')).toMatchObject({ remembered: false })
  expect(await home.ask.tellWord('Wxwx')).toMatchObject({ word: 'wxwx', remembered: true })
  await home.restart()
  expect((await keep(home, 'wxwx', 'fr')).status).toBe('won')
  expect((await keep(home, 'wxwx', 'it')).status).toBe('lost')
})

test('a word that was told stays with its round, until an answer is taken back', async () => {
  const home = openHome()
  const { playerId } = await keep(home, 'wxwx', 'fr')
  const secrets = async () => (await home.ask.statistics(playerId)).recent.map((row) => row.secret)
  expect(await secrets()).toEqual([undefined])
  await home.ask.tellWord('wxwx')
  await home.restart()
  expect(await secrets()).toEqual(['wxwx'])
  expect((await home.play({ type: 'undo' })).secret).toBeUndefined()
  expect(await secrets()).toEqual([])
})
