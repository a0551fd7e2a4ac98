import fs from 'node:fs'
import { expect, test } from 'vitest'
import { openHome } from '../../testing/home'
import { backupOf, openSample, sampleFile } from '../../testing/saved'
import {
  classFile,
  misspell,
  misspellings,
  playersAt,
  resultsFile,
  textOf,
} from '../../testing/school'
import { writeClassFile } from './class-file'

const names = async (home) => (await playersAt(home)).map(({ name }) => name)
const idOf = async (home, name) => (await playersAt(home)).find((each) => each.name === name).id
const isLocked = async (home) => (await home.send('emptyBin', [])).error?.code === 'pin-needed'
const released = (name) => new Uint8Array(fs.readFileSync(sampleFile(2, name)))

async function setWeek(teacher, name, word, id?) {
  const list = await teacher.ask.saveWordList({ id, name, language: 'es', words: [{ word }] })
  await teacher.ask.saveWeek({ lists: [list.id] })
  return list.id
}

async function openSchool() {
  const [teacher, left, right] = [1, 2, 3].map((seed) => openHome({ seed }))
  await teacher.ask.addPupils({ rows: [['Zoë'], ['Benedict']], group: 'Owls' }, {})
  await teacher.ask.addPupils({ rows: [['Zoë']], group: 'Foxes' }, {})
  await teacher.ask.saveWeek({ options: { firstStep: 'whole' } })
  const [zoe, ben, otherZoe] = (await playersAt(teacher)).slice(1).map(({ id }) => id)
  const listId = await setWeek(teacher, 'Uno', 'árbol')
  await left.ask.openClassFile(classFile(teacher))
  return { teacher, left, right, listId, zoe, ben, otherZoe }
}

test.each([
  [['4C', '4B'], /^4B, 4C$/],
  [['Owls', 'Owls'], /^Owls$/],
  [['Red', 'Blue'], /^\d{3}$/],
])('a class of the groups %j is called %s', async (groups, name) => {
  const { ask } = openHome()
  const rows = [
    ['Name', 'Class'],
    ['Ada King', groups[0]],
    ['Ben Ode', groups[1]],
  ]
  await ask.addPupils({ rows }, {})
  expect((await ask.classroom()).name).toMatch(name)
})

test('what can be undone after opening results is not called a restore', async () => {
  const { teacher, left, listId, zoe } = await openSchool()
  await misspell(left, zoe, listId, 'arbol')
  await teacher.ask.openResults([resultsFile(left)])
  expect((await teacher.ask.snapshot()).restoredResults).toBe(true)
  await teacher.ask.undoRestore()
  expect((await teacher.ask.snapshot()).restoredResults).toBeUndefined()
  expect((await misspellings(teacher, listId))[zoe]).toEqual([])
})

test('results come back to the right namesake, and twice adds nothing', async () => {
  const { teacher, left, right, listId, zoe, ben, otherZoe } = await openSchool()
  await right.ask.openClassFile(classFile(teacher))
  expect(await names(left)).toEqual(['Zoë', 'Benedict', 'Zoë (2)'])
  expect((await left.ask.snapshot()).settings.firstStep).toBe('whole')
  await misspell(left, zoe, listId, 'arbol')
  await misspell(right, otherZoe, listId, 'árvol')

  const files = [resultsFile(left), { name: 'x', bytes: new Uint8Array(9) }, resultsFile(right)]
  expect(await teacher.ask.openResults(files)).toMatchObject([
    { tries: 1, strangers: [] },
    { tries: 0, problem: expect.stringContaining('damaged') },
    { tries: 1, strangers: [] },
  ])
  await teacher.restart(1000)
  const saved = teacher.files()
  expect((await teacher.ask.openResults(files)).map(({ tries }) => tries)).toEqual([0, 0, 0])
  expect(teacher.files()).toEqual(saved)
  expect(await misspellings(teacher, listId)).toEqual({
    [zoe]: ['arbol'],
    [otherZoe]: ['árvol'],
    [ben]: [],
  })
  expect(textOf(classFile(teacher))).not.toMatch(/arbol|árvol/)
})

test('the next file puts right what was changed on a pupil’s computer, and keeps their own choices', async () => {
  const { teacher, left, listId, zoe } = await openSchool()
  left.now = new Date(2030, 0, 1)
  const changed = { name: 'Queen', initials: 'Q', stage: 'starting', colour: 'violet' }
  await left.ask.savePlayer({ id: zoe, ...changed })
  await left.ask.changeSettings({ playerId: zoe, layout: 'azerty' })
  await setWeek(left, 'Uno', 'perro', listId)
  await setWeek(teacher, 'Uno', 'niño', listId)
  await left.ask.openClassFile(classFile(teacher))
  await left.restart()
  const { players, settings } = await left.ask.snapshot()
  expect([players[0].name, players[0].initials, players[0].stage, settings.beginner]).toEqual([
    'Zoë',
    'ZOË',
    undefined,
    false,
  ])
  const words = async ({ id, name }) => [name, (await left.ask.wordList(id)).words[0].word]
  expect(await Promise.all((await left.ask.wordLists()).map(words))).toEqual(
    expect.arrayContaining([
      ['Uno', 'niño'],
      ['Uno (changed here)', 'perro'],
    ]),
  )

  await left.ask.savePlayer({ ...players[0], colour: 'violet', avatar: null, stage: undefined })
  await left.ask.changeSettings({ layout: 'azerty' })
  await teacher.ask.saveWeek({ options: { firstStep: 'gaps' } })
  await left.ask.openClassFile(classFile(teacher))
  expect(await left.ask.snapshot()).toMatchObject({
    settings: { layout: 'azerty', firstStep: 'gaps' },
    players: [{ colour: 'violet' }, {}, {}],
  })
  expect(await left.ask.wordLists()).toHaveLength(2)
})

test('each group has its own lists, and the files of two groups open in any order', async () => {
  const { teacher, right, listId, zoe, otherZoe } = await openSchool()
  const harder = await setWeek(teacher, 'Dos', 'murciélago')
  await teacher.ask.saveWeek({ lists: [listId], groups: { Foxes: [harder] } })
  await teacher.ask.nameClass(' 4B ')
  const files = ['Owls', 'Foxes'].map((group) => classFile(teacher, group))
  expect(textOf(files[1])).not.toContain('Benedict')
  expect(writeClassFile(teacher.world, 'Foxes').value.className).toBe('4B Foxes')
  for (const file of files.toReversed()) await right.ask.openClassFile(file)
  for (const home of [teacher, right]) {
    for (const [playerId, id] of [
      [zoe, listId],
      [otherZoe, harder],
    ]) {
      await home.ask.changeSettings({ playerId })
      expect((await home.ask.thisWeek()).lists).toMatchObject([{ id }])
    }
  }
})

test('the PIN travels as its hash, so does its removal, and an older file brings none back', async () => {
  const { teacher, left } = await openSchool()
  await teacher.ask.setPin('73915528')
  const older = classFile(teacher)
  expect(textOf(older)).not.toContain('73915528')
  await left.ask.openClassFile(older)
  expect(await isLocked(left)).toBe(true)
  await teacher.ask.removePin()
  await left.ask.unlock('73915528')
  await left.ask.openClassFile(classFile(teacher))
  expect((await left.refused.openClassFile(older)).code).toBe('older-file')
  expect((await teacher.refused.openClassFile(older)).code).toBe('own-class')
  expect([await isLocked(left), await isLocked(teacher)]).toEqual([false, false])
})

test('a new laptop, which has no PIN, takes none from the class until one is removed there', async () => {
  const { teacher, left } = await openSchool()
  await teacher.ask.setPin('7391')
  await left.ask.openClassFile(classFile(teacher))
  const laptop = openHome({ seed: 9 })
  await laptop.ask.restoreBackup(backupOf(teacher))
  await left.ask.unlock('7391')
  await left.ask.openClassFile(classFile(laptop))
  expect(await isLocked(left)).toBe(true)

  await laptop.ask.setPin('7391')
  await laptop.ask.removePin()
  await left.ask.unlock('7391')
  await left.ask.openClassFile(classFile(laptop))
  expect(await isLocked(left)).toBe(false)
})

test('a class leaves a family’s PIN alone, and can be taken off their computer again', async () => {
  const { teacher, right } = await openSchool()
  await right.addPlayer('Zoë')
  await right.ask.setPin('1111')
  await teacher.ask.setPin('2222')
  await right.ask.openClassFile(classFile(teacher))
  expect(await names(right)).toEqual(['Player 1', 'Zoë', 'Zoë', 'Benedict', 'Zoë (2)'])
  for (const pin of ['1111', '2222']) await right.ask.unlock(pin)
  await right.ask.removeClass((await right.ask.classroom()).copies[0].id)
  expect([await names(right), await right.ask.wordLists()]).toEqual([['Player 1', 'Zoë'], []])
  expect((await right.refused.unlock('2222')).code).toBe('wrong-pin')
})

test('a wrong or damaged file is named as such, and changes nothing', async () => {
  const { teacher, left, right, listId, zoe } = await openSchool()
  const file = classFile(teacher)
  await misspell(left, zoe, listId, 'arbol')
  const edited = (from, to) => new Uint8Array(Buffer.from(textOf(file).replace(from, to)))
  for (const [bytes, says] of [
    [file.slice(0, -20), 'damaged'],
    [edited('"name":"Zoë"', '"name":7'), 'damaged'],
    [edited('"version":3', '"version":9'), 'newer'],
    [resultsFile(left).bytes, 'is a results file'],
    [new Uint8Array(await backupOf(teacher)), 'is a backup'],
  ]) {
    expect((await right.refused.openClassFile(bytes)).message).toContain(says)
  }
  expect((await right.refused.restoreBackup(released('class.json'))).code).toBe('wrong-file')
  expect(await names(right)).toEqual(['Player 1'])
  const [{ problem }] = await teacher.ask.openResults([{ name: 'class', bytes: file }])
  expect(problem).toContain('is a class file')
  await right.ask.addPupils({ rows: [['Zoë']] }, {})
  expect((await right.ask.openResults([resultsFile(left)]))[0].problem).toContain('another class')
})

test('a deleted pupil is in no saved file that the next class file reaches, and stays out', async () => {
  const { teacher, left, listId, ben } = await openSchool()
  await misspell(left, ben, listId, 'arrbol')
  const results = resultsFile(left)
  await teacher.ask.openResults([results])
  await teacher.ask.deletePlayer(ben)
  await left.ask.openClassFile(classFile(teacher))
  for (const home of [teacher, left]) {
    await home.quit()
    const traces = Object.entries(home.files()).filter(([, text]) =>
      [ben, 'Benedict', 'arrbol'].some((trace) => text.includes(trace)),
    )
    expect(traces.map(([name]) => name)).toEqual([])
  }
  const laptop = openHome()
  await laptop.ask.restoreBackup(await backupOf(teacher))
  await laptop.ask.addPupils({ rows: [['Benedict']] }, {})
  expect(await laptop.ask.openResults([results])).toMatchObject([
    { tries: 0, leftOut: 1, strangers: [] },
  ])
})

test('a laptop with an old backup still writes the latest file', async () => {
  const { teacher, left, right } = await openSchool()
  await right.ask.restoreBackup(await backupOf(teacher))
  for (const word of ['uno', 'dos']) {
    await setWeek(teacher, 'Old laptop', word)
    await left.ask.openClassFile(classFile(teacher))
  }
  await setWeek(right, 'New laptop', 'tres')
  expect((await left.ask.openClassFile(classFile(right))).lists).toMatchObject([
    { name: 'New laptop' },
  ])
})

test('a child who added their own name is sent only if asked, and is then the teacher’s to place', async () => {
  const { teacher, left, listId, zoe, ben } = await openSchool()
  const guest = await left.addPlayer('Benny')
  await misspell(left, zoe, listId, 'arbol')
  await misspell(left, guest, listId, 'harbol')
  expect(textOf(resultsFile(left).bytes)).not.toMatch(/Benny|harbol/)
  const [{ id, guests }] = (await left.ask.classroom()).copies
  expect(guests).toEqual([{ id: guest, name: 'Benny' }])

  const files = [resultsFile(left, id, [guest])]
  const [{ strangers }] = await teacher.ask.openResults(files)
  expect(strangers).toMatchObject([{ name: 'Benny', tries: 1 }])
  expect(await names(teacher)).not.toContain('Benny')
  await teacher.ask.openResults(files, { [strangers[0].key]: ben })
  await misspell(left, guest, listId, 'arvol')
  await teacher.ask.openResults([resultsFile(left, id, [guest])])
  expect((await misspellings(teacher, listId))[ben]).toEqual(['arvol', 'harbol'])
})

test('a clock that is reset neither reorders tries nor hides them from their week', async () => {
  const { teacher, left, listId, zoe } = await openSchool()
  await left.ask.changeSettings({ playerId: zoe })
  for (let day = 0; day < 3; day++) {
    await left.pass(86_400_000)
    await left.win({ mode: 'spell', list: listId })
  }
  left.now = new Date(2001, 0, 1)
  for (const text of ['arbol', 'arvol', 'harbol']) await misspell(left, zoe, listId, text)
  teacher.now = new Date(2025, 5, 17, 15)
  await teacher.ask.openResults([resultsFile(left)])
  for (const [home, period] of [
    [teacher, { from: '2025-06-16', to: '2025-06-22' }],
    [left, {}],
  ]) {
    const { players } = await home.ask.listReport(listId, period)
    const [cell] = players.find(({ playerId }) => playerId === zoe).words
    expect([cell.mastery === 'mastered', cell.misspellings]).toEqual([
      false,
      ['harbol', 'arvol', 'arbol'],
    ])
  }
})

test('the files of release 2 match nobody by name, and give way to the next', async () => {
  const [teacher, pupil] = [openSample(2), openHome()]
  const namesake = await pupil.addPlayer('Zoë')
  await pupil.ask.openClassFile(released('class.json'))
  await pupil.ask.openClassFile(released('class.json'))
  const before = await playersAt(pupil)
  expect(before.filter(({ name }) => name === 'Zoë').map(({ id }) => id === namesake)).toEqual([
    true,
    false,
  ])

  await teacher.ask.unlock('2468')
  expect((await teacher.refused.openClassFile(released('class.json'))).code).toBe('own-class')
  await teacher.ask.deletePupils([await idOf(teacher, 'Zoë')])
  await teacher.ask.addPupils({ rows: [['Zoë']], group: 'Owls' }, {})
  const results = [{ name: '', bytes: released('results.json') }]
  expect(await teacher.ask.openResults(results)).toMatchObject([{ tries: 0, leftOut: 1 }])

  await pupil.ask.openClassFile(classFile(teacher))
  expect((await names(pupil)).sort()).toEqual(before.map(({ name }) => name).sort())
  await pupil.ask.unlock('2468')
  expect((await pupil.ask.classroom()).copies).toHaveLength(1)
  expect((await pupil.refused.openClassFile(released('class.json'))).code).toBe('older-file')
})
