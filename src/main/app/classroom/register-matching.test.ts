import { expect, test } from 'vitest'
import { openHome } from '../../testing/home'
import { playersAt } from '../../testing/school'

const registerOf = (text) => ({
  rows: [['Name', 'Group'], ...text.split(', ').map((pupil) => pupil.split(' '))],
})

async function openClass() {
  const home = openHome()
  await home.ask.addPupils(registerOf('Ada 4A, Ben 4A, Cy 4A, Dee 4A'), {})
  const players = await playersAt(home)
  return { home, nameOf: (id) => players.find((player) => player.id === id)?.name ?? 'new' }
}

test.each([
  ['the same register', 'Ada 4A, Ben 4A, Cy 4A, Dee 4A', 'Ada Ben Cy Dee', ''],
  ['one newcomer', 'Eve 4A', 'new', ''],
  ['a namesake in another group', 'Ada 4B, Eve 4B', 'new new', ''],
  [
    'a change of group, a newcomer and a leaver',
    'Ada 4B, Ben 4A, Cy 4A, Eve 4A',
    'Ada Ben Cy new',
    'Dee',
  ],
  ['next year, with a new Ada below', 'Ada 4A, Ada 5A, Ben 5A, Cy 5A', 'new Ada Ben Cy', 'Dee'],
  ['next year’s intake', 'Ada 4A, Eve 4A, Flo 4A, Gus 4A', 'new new new new', 'Ada Ben Cy Dee'],
])('%s', async (_, text, taken, left) => {
  const { home, nameOf } = await openClass()
  const { matches, leavers } = await home.ask.previewRegister(registerOf(text))
  expect(matches.map(({ playerId }) => nameOf(playerId)).join(' ')).toBe(taken)
  expect(leavers.map(nameOf).join(' ')).toBe(left)
})

test('the teacher’s word settles a match, and only ticked leavers go', async () => {
  const { home } = await openClass()
  const [, ada, ben, cy, dee] = (await playersAt(home)).map(({ id }) => id)
  const register = registerOf('Ada 5A, Ben 5A, Cy 5A, Deirdre 5A')
  await home.ask.addPupils({ ...register, takenFor: { 1: '', 4: dee }, leavers: [ada, ben] }, {})
  expect((await playersAt(home)).slice(1)).toMatchObject([
    { id: ben, group: '5A' },
    { id: cy, group: '5A' },
    { id: dee, group: '5A' },
    { id: expect.not.stringMatching(ada), name: 'Ada', group: '5A' },
  ])
})
