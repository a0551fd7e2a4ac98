// A year in a school, played against a model that shares no code with the class files.
import { expect, test } from 'vitest'
import { pick, seededRandom } from '../../engine/core/random'
import { openHome } from '../../testing/home'
import { backupOf } from '../../testing/saved'
import {
  classFile,
  misspell,
  misspellings,
  playersAt,
  resultsFile,
  textOf,
} from '../../testing/school'

const DAY = 86_400_000
const NAMES = ['Ada King', 'Ben Ode', 'Zoë Roux']
const CLOCKS = [0, 0, 365 * DAY, -9 * DAY, -24 * 365 * DAY]

async function openSchool(seed) {
  const random = seededRandom(seed)
  let made = 0
  const unique = (start) => start + String(made++).replace(/\d/g, (digit) => 'bcdfghjklm'[digit])
  const teachers = [0, 1].map(() => ({
    home: openHome({ seed: made++ }),
    pupils: new Map(),
    everyId: new Set(),
    lists: [],
    files: [],
    results: [],
    received: new Set(),
  }))
  const computers = []
  for (let at = 0; at < 4; at++) {
    const home = openHome({ seed: made++ })
    const words = [{ word: 'private' }]
    const diary = (await home.ask.saveWordList({ name: 'Diary', language: 'en', words })).id
    const granny = await home.addPlayer('Granny')
    computers.push({
      home,
      diary,
      granny,
      offset: pick(CLOCKS, random),
      held: new Map(),
      tries: [],
    })
  }
  return { random, unique, teachers, computers, today: new Date(2025, 8, 1, 10).getTime() }
}

const TEACHERS_STEPS = {
  async add({ random, unique }, teacher) {
    const group = unique('g')
    await teacher.home.ask.addPupils({ rows: [[pick(NAMES, random)]], group }, {})
    const { id, name } = (await playersAt(teacher.home)).find((player) => player.group === group)
    teacher.pupils.set(id, name)
    teacher.everyId.add(id)
  },
  async rename({ random, unique }, { home, pupils }) {
    const id = pick([...pupils.keys()], random)
    const free = NAMES.find((name) => ![...pupils.values()].includes(name)) ?? unique('Name')
    await home.ask.savePlayer({ id, name: free, initials: '', colour: 'teal' })
    pupils.set(id, free)
  },
  async remove({ random }, { home, pupils }) {
    if (pupils.size < 3) return
    const id = pick([...pupils.keys()], random)
    await home.ask.deletePupils([id])
    pupils.delete(id)
  },
  async setWeek({ unique }, teacher) {
    teacher.word = unique('word')
    const list = { name: 'Week', language: 'en', words: [{ word: teacher.word }] }
    teacher.lists.push((await teacher.home.ask.saveWordList(list)).id)
    await teacher.home.ask.saveWeek({ lists: teacher.lists.slice(-1) })
  },
  async send(school, teacher) {
    const { home, pupils, lists, word, files } = teacher
    const bytes = classFile(home)
    expectOnlyOwn(school, teacher, bytes)
    files.push({ bytes, number: files.length, pupils: new Map(pupils), list: lists.at(-1), word })
  },
  async collect({ random }, { home, results, received }) {
    if (results.length === 0) return
    const { file, tries } = pick(results.slice(-6), random)
    const before = await playersAt(home)
    expect(await home.ask.openResults([file])).toMatchObject([{ strangers: [] }])
    expect(await playersAt(home)).toEqual(before)
    for (const each of tries) received.add(each)
  },
  async changeLaptop({ random }, teacher) {
    if (random(3) > 0) return
    const backup = backupOf(teacher.home)
    teacher.home = Object.assign(openHome({ seed: 99 }), { now: teacher.home.now })
    await teacher.home.ask.restoreBackup(backup)
  },
}

function expectOnlyOwn({ teachers }, teacher, bytes) {
  const other = teachers.find((each) => each !== teacher)
  const foreign = ['Granny', 'private', 'grannys', ...other.everyId, ...other.lists]
  expect(foreign.filter((trace) => textOf(bytes).includes(trace))).toEqual([])
}

const PUPILS_STEPS = {
  async open({ random }, teacher, computer) {
    const file = pick(teacher.files.slice(-3), random)
    const held = computer.held.get(teacher)
    const opened = await computer.home.send('openClassFile', [file.bytes])
    if (!opened.ok) {
      expect([opened.error.code, file.number < held.number]).toEqual(['older-file', true])
      return
    }
    // An earlier file is taken only if it says just the same.
    if (file.number < held?.number)
      expect([file.pupils, file.list]).toEqual([held.pupils, held.list])
    computer.held.set(teacher, file)
    const here = (await playersAt(computer.home)).filter(({ id }) => teacher.everyId.has(id))
    expect(new Map(here.map(({ id, name }) => [id, name]))).toEqual(file.pupils)
    expect(opened.value.lists.map(({ id }) => id)).toEqual([file.list])
    expect((await computer.home.ask.wordList(file.list)).words).toEqual([{ word: file.word }])
  },
  async practise({ random, unique }, teacher, computer) {
    const { home, held, tries } = computer
    if (!held.has(teacher)) return
    const pupil = pick([...held.get(teacher).pupils.keys()], random)
    await home.ask.changeSettings({ playerId: pupil })
    const [{ id: list }] = (await home.ask.thisWeek()).lists
    expect(list).toBe(held.get(teacher).list)
    for (const text of [unique('slip'), unique('slip')]) {
      await misspell(home, pupil, list, text)
      tries.push({ teacher, computer, pupil, list, text })
      if (random(4) === 0) home.now = new Date(2001, 0)
    }
  },
  async meddle({ random, unique }, teacher, { home, held, granny, diary }) {
    const file = held.get(teacher)
    if (!file) return
    const id = pick([...file.pupils.keys()], random)
    await home.ask.savePlayer({ id, name: unique('Silly'), initials: 'X', colour: 'gold' })
    await misspell(home, id, diary, 'privet')
    await misspell(home, granny, pick([diary, file.list], random), 'grannys')
    const words = [{ word: file.word, clue: unique('clue') }]
    await home.ask.saveWordList({ id: file.list, name: 'Mine', language: 'en', words })
  },
  async handIn(school, teacher, computer) {
    const held = computer.held.get(teacher)
    const tries = computer.tries.filter(
      (each) => each.teacher === teacher && held.pupils.has(each.pupil),
    )
    if (tries.length === 0) return
    const file = resultsFile(computer.home, (await teacher.home.ask.classroom()).id)
    expectOnlyOwn(school, teacher, file.bytes)
    teacher.results.push({ file, tries })
  },
}

async function expectReports({ computers }, { home, pupils, lists, received }) {
  for (const list of lists) {
    const reported = await misspellings(home, list)
    expect(Object.keys(reported).sort()).toEqual([...pupils.keys()].sort())
    for (const [pupil, texts] of Object.entries(reported)) {
      const isOwn = (each) => received.has(each) && each.pupil === pupil && each.list === list
      const made = computers.map(({ tries }) => tries.filter(isOwn).map(({ text }) => text))
      expect(texts).toHaveLength(made.flat().length)
      for (const own of made) {
        expect(texts.filter((text) => own.includes(text))).toEqual(own.toReversed())
      }
    }
  }
}

test.each([1, 2])('every report of year %i is the model’s, and no file strays', async (seed) => {
  const school = await openSchool(seed)
  const { random, teachers, computers } = school
  const { add, setWeek, send, collect } = TEACHERS_STEPS
  const { open, practise, handIn, meddle } = PUPILS_STEPS
  for (const teacher of teachers) {
    for (const step of [add, add, add, setWeek, send]) await step(school, teacher)
  }
  const atDesk = [...Object.values(TEACHERS_STEPS), send, collect, collect]
  const atComputer = [open, open, practise, practise, handIn, handIn, meddle]
  for (let day = 0; day < 365; day++) {
    const [teacher, computer] = [pick(teachers, random), pick(computers, random)]
    if (random(20) === 0) computer.offset = pick(CLOCKS, random)
    const now = school.today + day * DAY
    for (const { home } of teachers) home.now = new Date(now)
    computer.home.now = new Date(now + computer.offset)
    await pick(atDesk, random)(school, teacher)
    await pick(atComputer, random)(school, teacher, computer)
    await computer.home.graded()
    if (day % 91 === 0) for (const each of teachers) await expectReports(school, each)
  }
  expect(teachers.map(({ received }) => received.size > 20)).toEqual([true, true])
})
