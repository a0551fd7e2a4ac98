import { expect, test } from 'vitest'
import { openHome } from '../../testing/home'

const fileOf = (text, encoding: BufferEncoding = 'utf8') => ({
  name: '',
  bytes: new Uint8Array(Buffer.from(text, encoding)),
})

const described = ({ name, group }) => (group ? `${name}|${group}` : name)
const ADA_AND_BEN = ['Ada King', 'Ben Ode']
const GROUPED = ['Ada King|4B', 'Ben Ode|4C']

test.each([
  ['Ada King\nBen Ode\nMary-Jane de la Cruz', [...ADA_AND_BEN, 'Mary-Jane de la Cruz']],
  ['Ada\nBen', ['Ada', 'Ben']],
  ['Class 4B\n1. Ada King\n2. Ben Ode', ADA_AND_BEN],
  ['King, Ada\nOde, Ben', ADA_AND_BEN],
  ['Ada\tKing\nBen\tOde', ADA_AND_BEN],
  ['King, Ada\t4B\nOde, Ben\t4C', GROUPED],
  ['Ada King,4B\nBen Ode,4C', GROUPED],
  ['17\tAda\tKing\t4B\tada@school.example\n18\tBen\tOde\t4C\tben@school.example', GROUPED],
  ['Student Name,Class\r\n"King, Ada",4B\r\n"Ode, Ben",4C\r\n', GROUPED],
  ['Autumn\nUPN,Legal Surname,Forename,Year,Reg\nA1,King,Ada,4,4B\nA2,Ode,Ben,4,4C', GROUPED],
  ['Name;Vorname;Klasse\nKing;Ada;4B\nName;Vorname;Klasse\nOde;Ben;4C', GROUPED],
  ['Фамилия\tИмя\tКласс\nИванова\tЗоя\t2А', ['Зоя Иванова|2А']],
  ['Ada King\nada king\nAda King', ['Ada King', 'ada king (2)', 'Ada King (3)']],
  ['Wilhelmina Wojciechowska-Smith\nBen Ode', ['Wilhelmina W.', 'Ben Ode']],
])('reads the register %j', async (text, expected) => {
  const home = openHome()
  const { pupils } = await home.ask.readRegister(fileOf(text))
  expect(pupils.map(described)).toEqual(expected)
})

test('a register added twice adds nobody, but a namesake in another group is new', async () => {
  const home = openHome()
  const text = 'Nom;Prénom;Classe\nLéger;Zoë;CE1\nLéger;Zoë;CE1\nRoux;Noé;CE1'
  const register = { rows: (await home.ask.readRegister(fileOf(text, 'latin1'))).table.rows }
  expect(await home.ask.addPupils(register, { stage: 'starting' })).toBe(3)
  expect(await home.ask.addPupils(register, {})).toBe(0)
  expect(await home.ask.addPupils({ rows: [['Noé Roux']], group: 'CE2' }, {})).toBe(1)
  await home.restart()
  const { players, settings } = await home.ask.snapshot()
  expect(players.map(described)).toEqual([
    'Player 1',
    'Zoë Léger|CE1',
    'Zoë Léger (2)|CE1',
    'Noé Roux|CE1',
    'Noé Roux (2)|CE2',
  ])
  expect(settings.playerId).toBe(players[0].id)
  expect((await home.ask.changeSettings({ playerId: players[1].id })).beginner).toBe(true)
})

test('a whole school is refused until one group is chosen', async () => {
  const home = openHome()
  const pupils = Array.from({ length: 300 }, (_, at) => [`Pupil ${at}`, `Room ${at % 10}`])
  const rows = [['Name', 'Group'], ...pupils]
  expect((await home.refused.addPupils({ rows }, {})).message).toContain('199 more pupils')
  expect((await home.ask.snapshot()).players).toHaveLength(1)
  expect(await home.ask.addPupils({ rows, group: 'Room 3', leftOut: [4] }, {})).toBe(29)
})

test('20,000 pupils are refused, as a file or as rows', async () => {
  const home = openHome()
  const rows = Array.from({ length: 20_000 }, () => ['Ada King'])
  expect((await home.refused.readRegister(fileOf(rows.join('\n')))).code).toBe('too-many-pupils')
  expect((await home.refused.addPupils({ rows }, {})).code).toBe('too-many-pupils')
})

test('a header alone adds nobody', async () => {
  const { pupils, problem } = await openHome().ask.readRegister(fileOf('Name,Class'))
  expect([pupils, problem]).toEqual([[], expect.stringMatching(/No names/)])
})

test('pupils are regrouped and deleted together, and somebody always stays', async () => {
  const home = openHome()
  await home.ask.addPupils({ rows: [['Ada'], ['Ben'], ['Cy']], group: 'Owls' }, {})
  const ids = (await home.ask.snapshot()).players.map(({ id }) => id)
  await home.ask.changePupils([ids[1]], { group: ' Foxes ' })
  await home.ask.changePupils([ids[2]], { group: '' })
  expect((await home.refused.deletePupils(ids)).code).toBe('last-player')
  await home.ask.deletePupils([ids[0], ids[3]])
  expect((await home.ask.snapshot()).players.map(described)).toEqual(['Ada|Foxes', 'Ben'])
})
