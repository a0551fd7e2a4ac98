import { expect, test } from 'vitest'
import { openHome } from '../../testing/home'

const guess = (text) => ({ type: 'guess', text })

async function onLine(typed, setup = {}, home = openHome()) {
  const range = await home.ask.readRange(...typed.split('|'))
  const game = { mode: 'guess-number', level: 'custom', range, ...setup }
  return { home, game, view: await home.ask.startRound(game) }
}

test.each([
  ['-10|10', '-3', 5, '−3', -3],
  ['0|0.5', '0.3', 3, '0,30', 0.3],
  ['0|1.00', 0.07, 7, '7/100', 0.07],
  ['1/8|1', '1/2', 4, '2/4', '1/2'],
  ['-2|2|1/4', -1.5, 5, '-6/4', '−1\u20071/2'],
])('%s is played, kept and sent as a code', async (typed, secret, par, text, shown) => {
  const { home, game, view } = await onLine(typed, { secret })
  expect(view).toMatchObject({ par, range: game.range })
  expect(await home.ask.play(guess(text))).toMatchObject({ status: 'won', secret: shown })
  const code = await home.ask.challengeCode()
  await home.restart()
  expect(JSON.stringify((await home.ask.statistics(view.playerId)).recent)).toContain(
    `"secret":${JSON.stringify(shown)}`,
  )
  const friend = openHome({ seed: 2 })
  expect((await friend.ask.startChallenge(code)).range).toEqual(game.range)
  expect((await friend.ask.play(guess(text))).status).toBe('won')
})

test('a code keeps the lie, and its length tells nothing of the secret', async () => {
  const { home, game } = await onLine('-5|5.0', { oneLie: true, lieAfter: 0 })
  const codes = []
  for (const secret of ['-5', '5']) codes.push(await home.ask.challengeCode({ ...game, secret }))
  expect(codes[0]).toHaveLength(codes[1].length)
  await home.ask.startChallenge(codes[1])
  expect(await home.ask.play(guess('0'))).toMatchObject({ oneLie: true, hint: 'lower' })
})

test('refusals and the coach use the language’s mark, and a round outlasts the language', async () => {
  const { home, view } = await onLine('-0.5|0.5', { secret: '0.4' })
  await home.ask.changeSettings({ language: 'de' })
  await home.ask.play(guess('-0,4'))
  const said = async (text) => (await home.refused.play(guess(text))).message
  expect(await said('-2/5')).toContain('−0,4')
  expect(await said('1')).toContain('von −0,5 bis 0,5')
  expect(await said('-0.25')).toBe(
    'Das liegt zwischen −0,3 und −0,2. Wir zählen in Schritten von 0,1.',
  )

  await home.ask.changeSettings({ language: 'en' })
  await home.restart()
  await home.ask.returnToRound()
  await home.ask.play(guess('0.1'))
  await home.ask.play(guess('.4'))
  const { steps } = await home.ask.review(view.id)
  expect(steps[0].advice).toContain('above −0.4,')
  expect(steps[1].advice).toBe('0.1 is right in the middle, with 4 below it and 4 above.')
  expect((await home.ask.retryMove(view.id, 0, '0,0')).skill).toBe(100)
})

test('the computer asks in fractions, and says why an answer cannot be', async () => {
  const { home, view } = await onLine('1/8|1', { mode: 'think-number' })
  const answer = (answer) => ({ type: 'answer', answer })
  expect(view).toMatchObject({ question: '1/2', par: 4, subtitle: '1/8 to 1 in steps of 1/8' })
  expect((await home.ask.play(answer('lower'))).question).toBe('1/4')
  expect((await home.ask.play(answer('higher'))).question).toBe('3/8')
  expect((await home.refused.play(answer('higher'))).message).toBe(
    'It can’t be higher than 3/8: you said it was lower than 1/2.',
  )
  expect((await home.ask.play(answer('correct'))).secret).toBe('3/8')
  await home.ask.startChallenge(await home.ask.challengeCode())
  expect((await home.ask.play(guess('0.375'))).status).toBe('won')
})

test('the clock tells the last number, though it was below zero', async () => {
  const { home } = await onLine('-0.5|-0.5', { clock: true })
  const { clock } = await home.ask.play(guess('-1/2'))
  expect(clock.previous).toEqual({ secret: -0.5, won: true })
})

test('teams score for halving, and nothing for a number that was ruled out', async () => {
  const { home, game } = await onLine('-10|10')
  await home.ask.startTeams({ names: ['', ''], rounds: 1, game })
  const first = await home.ask.playTeams(guess('0'))
  expect(first).toMatchObject({ turn: 1, gain: { team: 0, points: 10 } })
  let view = await home.ask.playTeams(guess(first.round.hint === 'higher' ? '-4' : '4'))
  expect(view.teams.map(({ points }) => points)).toEqual([10, 0])
  while (!view.over) {
    const { min, max } = view.round.possible
    view = await home.ask.playTeams(guess(String(Math.floor((min + max) / 2))))
  }
  expect(view.gain.points).toBe(15)
})
