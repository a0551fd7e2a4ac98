import { expect, test } from 'vitest'
import { writeArchive } from '../../storage/backup/archive'
import { openHome } from '../../testing/home'
import { valueOf } from '../../testing/results'
import { writeClassFile } from './class-file'
import { writeResults } from './results-file'

const bytesOf = (written) => new Uint8Array(valueOf(written).bytes)
const classFile = (home, group?) => bytesOf(writeClassFile(home.world, group))
const results = (home) => ({ name: 'results.json', bytes: bytesOf(writeResults(home.world)) })
const textOf = (bytes) => Buffer.from(bytes).toString()
const names = async (home) => (await home.ask.snapshot()).players.map(({ name }) => name)

async function setWeek(teacher, name, word, id?) {
  await teacher.pass(1000)
  const list = await teacher.ask.saveWordList({ id, name, language: 'es', words: [{ word }] })
  await teacher.ask.saveWeek({ lists: [list.id] })
  return list.id
}

async function openSchool() {
  const [teacher, left, right] = [1, 2, 3].map((seed) => openHome({ seed }))
  await teacher.ask.addPupils({ rows: [['Zoë'], ['Benedict']], group: 'Owls' }, {})
  await teacher.ask.addPupils({ rows: [['Zoë']], group: 'Foxes' }, {})
  await teacher.ask.saveWeek({ options: { firstStep: 'whole' } })
  return { teacher, left, right, listId: await setWeek(teacher, 'Uno', 'árbol') }
}

async function idOf(home, name) {
  return (await home.ask.snapshot()).players.find((player) => player.name === name).id
}

async function practise(home, name, ...answers) {
  await home.ask.changeSettings({ playerId: await idOf(home, name) })
  await home.ask.startRound((await home.ask.thisWeek()).lists[0].setup)
  for (const text of answers) await home.ask.play({ type: 'guess', text })
}

async function misspellings(home, listId) {
  const { players } = await home.ask.listReport(listId)
  return Object.fromEntries(players.map(({ name, words }) => [name, words[0].misspellings]))
}

test('results come back to the right namesake, and twice adds nothing', async () => {
  const { teacher, left, right, listId } = await openSchool()
  for (const home of [left, right]) await home.ask.openClassFile(classFile(teacher))
  expect(await names(left)).toEqual(['Zoë', 'Benedict', 'Zoë (2)'])
  expect((await left.ask.snapshot()).settings.firstStep).toBe('whole')
  await practise(left, 'Zoë', 'arbol', 'árbol')
  await practise(right, 'Zoë (2)', 'árvol', 'árbol')

  const files = [results(left), { name: 'x', bytes: new Uint8Array(9) }, results(right)]
  expect(await teacher.ask.openResults(files)).toMatchObject([
    { tries: 1, newcomers: [] },
    { tries: 0, problem: expect.stringContaining('damaged') },
    { tries: 1, newcomers: [] },
  ])
  await teacher.restart()
  const saved = teacher.files()
  expect((await teacher.ask.openResults(files)).map(({ tries }) => tries)).toEqual([0, 0, 0])
  expect(teacher.files()).toEqual(saved)
  expect(await misspellings(teacher, listId)).toMatchObject({
    Zoë: ['arbol'],
    'Zoë (2)': ['árvol'],
    Benedict: [],
  })
  expect(textOf(classFile(teacher))).not.toMatch(/arbol|árvol/)
})

test('next week’s file replaces the choice and keeps progress, whatever the clocks', async () => {
  const { teacher, left, listId } = await openSchool()
  left.now = new Date(2030, 0, 1)
  await left.ask.openClassFile(classFile(teacher))
  await practise(left, 'Zoë', 'arbol', 'árbol')
  await left.ask.saveWeek({ lists: [] })
  await setWeek(teacher, 'Dos', 'ninó')
  await left.ask.openClassFile(classFile(teacher))
  await setWeek(teacher, 'Dos', 'niño', (await teacher.ask.thisWeek()).lists[0].id)
  await left.ask.openClassFile(classFile(teacher))
  await left.restart()
  expect(await left.ask.thisWeek()).toMatchObject({ lists: [{ name: 'Dos' }], state: 'opened' })
  expect((await left.ask.wordLists()).map(({ name }) => name).sort()).toEqual(['Dos', 'Uno'])
  expect((await misspellings(left, listId)).Zoë).toEqual(['arbol'])
})

test('a class file carries one group if asked, and the PIN only as its hash', async () => {
  const { teacher, left } = await openSchool()
  await teacher.ask.setPin('73915528')
  const file = classFile(teacher, 'Foxes')
  expect(textOf(file)).not.toMatch(/73915528|Benedict/)
  await left.ask.openClassFile(file)
  expect((await left.refused.saveWeek({ lists: [] })).code).toBe('pin-needed')
  await left.ask.unlock('73915528')
  await left.ask.saveWeek({ lists: [] })
})

test('a wrong or damaged file is named as such, and changes nothing', async () => {
  const { teacher, left, right } = await openSchool()
  const file = classFile(teacher)
  await right.ask.openClassFile(file)
  await practise(right, 'Zoë', 'árbol')
  const edited = (from, to) => new Uint8Array(Buffer.from(textOf(file).replace(from, to)))
  for (const [bytes, says] of [
    [file.slice(0, -20), 'damaged'],
    [edited('"colour":"teal"', '"colour":7'), 'damaged'],
    [edited('"version":3', '"version":9'), 'newer'],
    [results(right).bytes, 'is a results file'],
    [bytesOf(writeArchive(teacher.world.profile, teacher.now)), 'is a backup'],
  ]) {
    expect((await left.refused.openClassFile(bytes)).message).toContain(says)
  }
  expect(await names(left)).toEqual(['Player 1'])
  const [{ problem }] = await teacher.ask.openResults([{ name: 'class', bytes: file }])
  expect(problem).toContain('is a class file')
})

test('a deleted pupil is in no saved file, the undo copy included', async () => {
  const { teacher, left } = await openSchool()
  await left.ask.openClassFile(classFile(teacher))
  await practise(left, 'Benedict', 'arrbol', 'árbol')
  await teacher.ask.openResults([results(left)])
  for (const home of [teacher, left]) {
    const id = await idOf(home, 'Benedict')
    await home.ask.deletePlayer(id)
    await home.quit()
    const traces = Object.entries(home.files()).filter(([, text]) =>
      [id, 'Benedict', 'arrbol'].some((trace) => text.includes(trace)),
    )
    expect(traces.map(([name]) => name)).toEqual([])
  }
})

test('results leave out a deleted pupil, until the name is added again', async () => {
  const { teacher, left, listId } = await openSchool()
  await left.ask.openClassFile(classFile(teacher))
  await practise(left, 'Benedict', 'arrbol', 'árbol')
  await practise(left, 'Zoë', 'árbol')
  await teacher.ask.deletePupils([await idOf(teacher, 'Benedict')])
  await teacher.restart()
  expect(await teacher.ask.openResults([results(left)])).toMatchObject([
    { tries: 1, newcomers: [], leftOut: 1 },
  ])
  await teacher.quit()
  expect(Object.values(teacher.files()).join()).not.toMatch(/Benedict|arrbol/)

  await teacher.restart()
  await teacher.ask.addPupils({ rows: [['Benedict']] }, {})
  expect(await teacher.ask.openResults([results(left)])).toMatchObject([{ tries: 1, leftOut: 0 }])
  expect((await misspellings(teacher, listId)).Benedict).toEqual(['arrbol'])
})
