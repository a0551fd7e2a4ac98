import path from 'node:path'
import { PROJECT } from '../e2e/support/launch'
import { coldStart } from './support/cold-start'
import { compared, median, printTable } from './support/figures'
import { inScratchFolder } from './support/player'

const PAIRS = 15
const EMPTY = path.join(import.meta.dirname, 'support/empty-window.mjs')

await inScratchFolder(async (folder) => {
  const [game, empty] = [[], []]
  // The first pair only warms the disk cache and makes the profiles.
  for (let pair = 0; pair <= PAIRS; pair++) {
    empty.push(await coldStart(EMPTY, path.join(folder, 'empty')))
    game.push(await coldStart(PROJECT, path.join(folder, 'game')))
  }
  const typical = (runs, figure): number => median(runs.slice(1).map((run) => run[figure]))
  printTable([
    ['Start-up', 'Guesswork', 'Empty window', 'Ratio', 'Target'],
    compared('Launch to the menu', typical(game, 'ms'), typical(empty, 'ms'), 'ms', 1.25),
    compared('Memory at the menu', typical(game, 'mib'), typical(empty, 'mib'), 'MiB', 1.15),
  ])
})
