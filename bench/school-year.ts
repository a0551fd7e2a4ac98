import fs from 'node:fs'
import path from 'node:path'
import { PROJECT, type Running } from '../e2e/support/launch'
import { button, goToMenu } from '../e2e/support/moves'
import { listKey } from '../src/main/storage/rows'
import { copiesOf, envelopeOf, hashOf } from '../src/main/storage/saved-file'
import { coldStart } from './support/cold-start'
import { compared, median, printTable } from './support/figures'
import { inScratchFolder, inWindow, timeMoves, timeToPaint } from './support/player'
import { triesOf } from './support/school-backup'

// 200 pupils, with 30 weekly lists and 50 tries at each: 300,000 tries.
const [PUPILS, WEEKS, TRIES] = [200, 30, 50]
const PAIRS = 9
const LAST_LIST = `week-${WEEKS}`

async function saveWeek({ call }: Running, week: number): Promise<string[]> {
  const { words } = await call('wordList', 'starter-en-8-1')
  await call('saveWordList', { id: `week-${week}`, name: `Week ${week}`, language: 'en', words })
  return words.map(({ word }) => word)
}

async function enrol(game: Running): Promise<{ pupils: string[]; words: string[] }> {
  let words: string[] = []
  for (let week = 1; week <= WEEKS; week++) words = await saveWeek(game, week)
  const pupils = ['first']
  while (pupils.length < PUPILS) {
    const draft = { name: `Pupil ${pupils.length}`, initials: '', colour: 'gold' }
    pupils.push((await game.call('savePlayer', draft)).id)
  }
  return { pupils, words }
}

/** Playing them would take hours, so the tries are written as the app saves them. */
function writeTries(folder: string, pupil: string, week: number, words: string[]): void {
  const list = `week-${week}`
  const rows = triesOf(pupil, week, { weeks: WEEKS, tries: TRIES, words })
  for (const file of copiesOf(
    path.join(folder, 'saved'),
    `tries/${hashOf(pupil)}/${hashOf(listKey(list))}`,
  )) {
    fs.mkdirSync(path.dirname(file), { recursive: true })
    fs.writeFileSync(file, JSON.stringify(envelopeOf({ revision: 1, rows })))
  }
}

/** The first time after a launch. */
async function openReport(game: Running, week: number): Promise<number> {
  const { page } = game
  await goToMenu(page)
  for (const name of ['Start', 'My words']) await button(page, name).click()
  const ms = await timeToPaint(game, 'tbody', () => button(page, `Report on Week ${week}`).click())
  const { players } = await game.call('listReport', `week-${week}`)
  const tries = players.flatMap(({ words }) => words).reduce((sum, word) => sum + word.tries, 0)
  if (tries !== PUPILS * TRIES) throw new Error(`The report has ${tries} tries.`)
  return ms
}

await inScratchFolder(async (folder) => {
  const [big, small] = ['school', 'new'].map((name) => ({
    folder: path.join(folder, name),
    launches: [],
    moves: [],
    spelling: [],
  }))
  const { pupils, words } = await inWindow(big.folder, enrol)
  for (const pupil of pupils) {
    for (let week = 1; week <= WEEKS; week++) writeTries(big.folder, pupil, week, words)
  }
  await inWindow(small.folder, (game) => saveWeek(game, WEEKS))

  async function reportRow(name: string, week: number): Promise<string[]> {
    const times = []
    while (times.length < 5)
      times.push(await inWindow(big.folder, (game) => openReport(game, week)))
    return [`${name}, slowest of 5`, `${Math.max(...times).toFixed(0)} ms`, '', '', '300 ms']
  }
  const report = await reportRow('A week’s report', WEEKS)
  for (let pair = 0; pair < PAIRS; pair++) {
    for (const profile of [small, big])
      profile.launches.push((await coldStart(PROJECT, profile.folder)).ms)
  }
  // In this order, a machine that grows slower or faster favours neither.
  for (const profile of [small, big, big, small]) {
    await inWindow(profile.folder, async (game) => {
      profile.moves.push(...(await timeMoves(game, { mode: 'hangman' }, 50)))
      profile.spelling.push(...(await timeMoves(game, { mode: 'spell', list: LAST_LIST }, 20)))
    })
  }
  printTable([
    ['A school year', '200 pupils, 300,000 tries', 'New profile', 'Ratio', 'Target'],
    compared('Launch', median(big.launches), median(small.launches), 'ms', 1.1),
    compared('A letter in hangman', median(big.moves), median(small.moves), 'ms', 1.1),
    compared('A word in Spell it', median(big.spelling), median(small.spelling), 'ms', 1.1),
    report,
  ])
})
