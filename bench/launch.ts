import path from 'node:path'
import { PROJECT } from '../e2e/support/launch'
import { coldStart } from './support/cold-start'
import { compared, median, printTable } from './support/figures'
import { inScratchFolder } from './support/player'

const TURNS = 13
const EMPTY = path.join(import.meta.dirname, 'support/empty-window.mjs')

await inScratchFolder(async (folder) => {
  const [empty, english, russian] = [[], [], []]
  // The first two turns only make the profiles and fill the caches.
  for (let turn = -2; turn < TURNS; turn++) {
    empty.push(await coldStart(EMPTY, path.join(folder, 'empty')))
    english.push(await coldStart(PROJECT, path.join(folder, 'english'), 'en-GB'))
    russian.push(await coldStart(PROJECT, path.join(folder, 'russian'), 'ru'))
  }
  const typical = (runs, figure): number => median(runs.slice(2).map((run) => run[figure]))
  printTable([
    ['Start-up', 'Guesswork', 'Empty window', 'Ratio', 'Target'],
    // Russian has the longest catalogue, and a typeface of its own.
    ...Object.entries({ English: english, Russian: russian }).flatMap(([name, runs]) => [
      compared(`Launch in ${name}`, typical(runs, 'ms'), typical(empty, 'ms'), 'ms', 1.45),
      compared(`Memory in ${name}`, typical(runs, 'mib'), typical(empty, 'mib'), 'MiB', 1.15),
    ]),
  ])
})
