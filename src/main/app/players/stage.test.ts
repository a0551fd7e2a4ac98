import { expect, test } from 'vitest'
import { childPictures } from '../../../../scripts/pictures/child-pictures'
import { AVATARS, FIRST_CATEGORIES } from '#contract/beginner'
import { loadPack, WORD_LANGUAGES } from '../../languages/packs'
import { openHome } from '../../testing/home'

const MIA = { name: 'Mia', initials: '', colour: 'teal' }

test('a stage sets the options of that player alone, and they outlast a restart', async () => {
  const home = openHome()
  const before = (await home.ask.snapshot()).settings
  const mia = await home.ask.savePlayer({ ...MIA, stage: 'starting' })
  await home.restart()
  expect((await home.ask.snapshot()).settings).toEqual(before)
  expect(await home.ask.changeSettings({ playerId: mia.id })).toMatchObject({
    voice: true,
    picture: 'balloons',
    letters: 'lower-case',
    guessLevel: 'baby',
  })
  expect(await home.ask.startGame('hangman')).toMatchObject({ beginner: true, maxLives: 8 })
})

test('only a change of stage changes the options, and none of the old stage lingers', async () => {
  const home = openHome()
  const usual = (await home.ask.snapshot()).settings
  const { id } = await home.ask.savePlayer({ ...MIA, stage: 'starting' })
  await home.ask.changeSettings({ playerId: id, letters: 'capitals' })
  const settingsAs = async (stage) => {
    await home.ask.savePlayer({ ...MIA, id, stage })
    return (await home.ask.snapshot()).settings
  }
  expect((await settingsAs('starting')).letters).toBe('capitals')
  expect(await settingsAs('reading')).toMatchObject({ beginner: false, voice: false })
  expect(await settingsAs('grown-up')).toEqual({ ...usual, playerId: id })
})

test('a player who was never asked keeps their options on saying that they are grown up', async () => {
  const home = openHome()
  const { playerId } = await home.ask.changeSettings({ guessLevel: 'advanced' })
  await home.ask.savePlayer({ ...MIA, id: playerId, stage: 'grown-up' })
  expect((await home.ask.snapshot()).settings.guessLevel).toBe('advanced')
})

test('beginners get different pictures, which stay until they are taken away', async () => {
  const home = openHome()
  const mia = await home.ask.savePlayer({ ...MIA, stage: 'starting' })
  const leo = await home.ask.savePlayer({ ...MIA, name: 'Leo', stage: 'starting' })
  expect([mia.avatar, leo.avatar]).toEqual(AVATARS.slice(0, 2))
  expect(await home.ask.savePlayer({ ...MIA, id: mia.id })).toEqual(mia)
  await home.ask.savePlayer({ ...MIA, id: mia.id, avatar: null })
  await home.restart()
  const { players } = await home.ask.snapshot()
  expect(players.map(({ avatar }) => avatar)).toEqual([undefined, undefined, leo.avatar])
})

test('every avatar is a bundled picture', () => {
  const pictures = childPictures()
  expect(AVATARS.filter((name) => !pictures.has(name))).toEqual([])
})

test.each(WORD_LANGUAGES)('each first category has enough picture words in %s', async (code) => {
  const { words } = await loadPack(code)
  for (const category of FIRST_CATEGORIES) {
    const pictured = words.filter((word) => word.category === category && word.picture)
    expect(pictured.length, category).toBeGreaterThanOrEqual(13)
  }
})
