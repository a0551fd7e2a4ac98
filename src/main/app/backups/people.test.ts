import fs from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { joinPlayers } from '../../storage/merge-rules'
import { BABY } from '../../testing/family'
import { openHome } from '../../testing/home'
import { backupOf, openSample, SAMPLE_BACKUP } from '../../testing/saved'

const save = (home, draft) =>
  home.ask.savePlayer({ id: 'first', name: 'Ada', initials: '', colour: 'teal', ...draft })
const playersOf = async (home) => (await home.ask.snapshot()).players

test('each choice about a player is the later one, whatever else has changed since', async () => {
  const teacher = openHome()
  await save(teacher, { avatar: 'fox' })
  await teacher.ask.changePupils(['first'], { group: '4A' })
  const pupil = openHome({ copyOf: teacher.folder })
  await teacher.pass(1000)
  await teacher.ask.changePupils(['first'], { group: '4B' })
  await save(teacher, { name: 'Ada L', avatar: null })
  await teacher.restart()
  await pupil.pass(2000)
  await save(pupil, { initials: 'A', colour: 'gold' })

  const [before] = await playersOf(teacher)
  await teacher.ask.restoreBackup(backupOf(pupil))
  expect(await playersOf(teacher)).toEqual([{ ...before, initials: 'A', colour: 'gold' }])
  await pupil.ask.restoreBackup(backupOf(teacher))
  expect(await playersOf(pupil)).toEqual(await playersOf(teacher))
  await pupil.ask.undoRestore()
  expect(await playersOf(pupil)).toMatchObject([{ name: 'Ada', group: '4A', avatar: 'fox' }])
})

test('players are joined the same in any order, and twice', () => {
  const moment = fc.constantFrom('2025-01-01T00:00:00Z', '2025-01-02T00:00:00Z')
  const identities = fc.subarray(['a', 'b', 'c'], { minLength: 1 })
  const player = fc.record(
    {
      identities,
      name: fc.constantFrom('Ada', 'Bo'),
      namedAt: fc.oneof(fc.constant(''), moment),
      rung: fc.nat(11),
      group: fc.constantFrom('4A', '4B'),
      unnamedAs: identities,
      setAt: fc.record({ group: moment }, { requiredKeys: [] }),
    },
    { requiredKeys: ['identities', 'name', 'namedAt', 'rung'] },
  )
  const property = fc.property(player, player, player, (a, b, c) => {
    const joined = [a, b, c].reduce(joinPlayers)
    expect([c, a, b, a, c].reduce(joinPlayers)).toEqual(joined)
    expect(joined.rung).toBe(Math.max(a.rung, b.rung, c.rung))
  })
  fc.assert(property, { seed: 1, numRuns: 1000 })
})

test('two people from one copied folder stay two after each has restored its backup', async () => {
  const image = openHome()
  await image.win(BABY)
  await image.quit()
  const [ada, ben] = [1, 2].map(() => openHome({ copyOf: image.folder }))
  await save(ada, { name: 'Ada' })
  await save(ben, { name: 'Ben' })
  for (const home of [ada, ben]) await home.ask.restoreBackup(backupOf(image))
  await ada.ask.restoreBackup(backupOf(ben))
  expect((await playersOf(ada)).map(({ name }) => name)).toEqual(['Ada', 'Ben'])
})

test('an older version-1 backup leaves the upgraded settings and initials alone', async () => {
  const older = JSON.parse(fs.readFileSync(SAMPLE_BACKUP, 'utf8'))
  const at = '2020-01-01T00:00:00.000Z'
  for (const row of older.tables.totals) row.at = at
  Object.assign(older.tables.players[0], { namedAt: at, initials: 'ZZZ' })
  const home = openSample()
  home.world.profile.options.put({
    ...home.world.profile.options.get('first/picture'),
    value: 'gallows',
  })
  await home.ask.restoreBackup(Buffer.from(JSON.stringify(older)))
  const { settings, players } = await home.ask.snapshot()
  expect([settings.picture, players[0].initials]).toEqual(['gallows', 'ADA'])
})

test('undoing a wrong match leaves nothing of the other person’s rounds', async () => {
  const ada = openHome()
  await save(ada, { name: 'Ada' })
  await ada.ask.startRound({ mode: 'guess-number', level: 'intermediate', secret: 90 })
  await ada.play(89, 91, 5, 90)
  await ada.quit()
  // As after a kill, before the coach had looked at the round.
  const backup = JSON.parse(backupOf(ada).toString())
  delete backup.tables.rounds[0].grade

  const ben = openHome()
  await save(ben, { name: 'Ben' })
  await ben.ask.restoreBackup(Buffer.from(JSON.stringify(backup)), { first: 'first' })
  await ben.win({ ...BABY, secret: 5 })
  await ben.quit()
  expect((await ben.ask.training()).due).toBeGreaterThan(0)
  await ben.ask.undoRestore()
  expect((await ben.ask.training()).due).toBe(0)
  expect((await ben.ask.statistics('first')).recent).toHaveLength(1)
})

test('a player who has only chosen options keeps them through a backup and an undo', async () => {
  const [home, other] = [openHome(), openHome()]
  await home.ask.changeSettings({ layout: 'azerty' })
  await other.ask.restoreBackup(backupOf(home))
  await other.ask.restoreBackup(fs.readFileSync(SAMPLE_BACKUP))
  await other.ask.undoRestore()
  expect(await other.ask.snapshot()).toMatchObject({
    players: [{ unnamed: true }],
    settings: { layout: 'azerty', picture: 'gallows' },
  })
})
