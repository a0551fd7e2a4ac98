import { expect, test } from 'vitest'
import { BABY } from '../../testing/family'
import { openHome } from '../../testing/home'
import { backupOf } from '../../testing/saved'

const namesOf = (rows) => rows.map(({ name }) => name)

/** Ada has German screens, Mia is a beginner with Polish ones, and there are two lists. */
async function familyBackup() {
  const there = openHome()
  await there.ask.savePlayer({ id: 'first', name: 'Ada', initials: '', colour: 'teal' })
  await there.ask.changeSettings({ language: 'de' })
  const mia = { name: 'Mia', initials: '', colour: 'gold', stage: 'starting' }
  const { id } = await there.ask.savePlayer(mia)
  await there.ask.changeSettings({ playerId: id, language: 'pl' })
  for (const name of ['Birds', 'Bugs']) {
    await there.ask.saveWordList({ id: name, name, language: 'en', words: [{ word: 'owl' }] })
  }
  return { bytes: backupOf(there), mia: id }
}

async function restoredAtBens() {
  const { bytes, mia } = await familyBackup()
  const home = openHome({ seed: 2 })
  await home.ask.savePlayer({ id: 'first', name: 'Ben', initials: '', colour: 'teal' })
  await home.ask.restoreBackup(bytes)
  await home.pass(1000)
  await home.ask.changeSettings({ playerId: mia })
  return { home, mia }
}

test.each([
  ['has finished a round', (home) => home.win(BABY)],
  ['has a round in progress', (home) => home.ask.startRound(BABY)],
  ['has been regrouped', (home, id) => home.ask.changePupils([id], { group: '4B' })],
  ['has chosen an option', (home) => home.ask.changeSettings({ layout: 'azerty' })],
  [
    'is in a match',
    (home, id) =>
      home.ask.startMatch({ players: ['first', id], rounds: 1, keeper: 'computer', game: BABY }),
  ],
])('a restored player who %s outlasts the undo, with their options', async (_, act) => {
  const { home, mia } = await restoredAtBens()
  await act(home, mia)
  await home.restart()
  const before = await home.ask.snapshot()
  await home.ask.undoRestore()
  const { players, settings, round } = await home.ask.snapshot()
  expect(namesOf(players)).toEqual(['Ben', 'Mia'])
  expect([settings, round?.id]).toEqual([before.settings, before.round?.id])
  expect(settings).toMatchObject({ language: 'pl', picture: 'balloons', beginner: true })
})

test('a restored player who was only looked at goes with the undo', async () => {
  const { home } = await restoredAtBens()
  await home.ask.undoRestore()
  expect(namesOf((await home.ask.snapshot()).players)).toEqual(['Ben'])
  expect(await home.ask.wordLists()).toEqual([])
})

test.each([
  ['played', (home) => home.win({ mode: 'hangman', list: 'Birds' })],
  ['begun', (home) => home.ask.startRound({ mode: 'spell', list: 'Birds' })],
  ['chosen', (home) => home.ask.changeSettings({ spellList: 'Birds' })],
])('a restored list that was %s since outlasts the undo', async (_, act) => {
  const { home } = await restoredAtBens()
  await home.ask.changeSettings({ playerId: 'first' })
  await act(home)
  await home.ask.undoRestore()
  expect(namesOf(await home.ask.wordLists())).toEqual(['Birds'])
})

test('what was chosen on a new computer gives way to the restored player’s, until an undo', async () => {
  const { bytes } = await familyBackup()
  const home = openHome({ seed: 2 })
  await home.pass(1000)
  await home.ask.changeSettings({ language: 'fr', hardcore: true })
  await home.ask.restoreBackup(bytes)
  expect((await home.ask.snapshot()).settings).toMatchObject({ language: 'de', hardcore: false })
  await home.ask.undoRestore()
  expect((await home.ask.snapshot()).settings).toMatchObject({ language: 'fr', hardcore: true })
})
