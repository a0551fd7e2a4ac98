import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { gzipSync } from 'node:zlib'
import { PROJECT, type Running } from '../e2e/support/launch'
import { button, goToMenu, openRound } from '../e2e/support/moves'
import { fromMenu } from '../e2e/support/screens'
import { BIG, bigBackup } from './support/big-backup'
import { coldStart } from './support/cold-start'
import { compared, median, printTable } from './support/figures'
import { inScratchFolder, inWindow, playRound, timeMoves, timeToPaint } from './support/player'

const LAUNCH_PAIRS = 7
const FIRST_USES = 7
const SMALL_LIST = {
  name: 'Week 3',
  language: 'en',
  words: ['owl', 'hen', 'jay'].map((word) => ({ word })),
}

/** Restores the backup in the window, as a user would. */
async function fill({ page, call }: Running, backup: string): Promise<void> {
  page.setDefaultTimeout(240_000)
  await fromMenu(page, 'Settings')
  await page.locator('input[type=file]').setInputFiles(backup)
  await button(page, 'Restore this backup').click()
  await page.getByText('The backup is restored.').waitFor()
  const { played } = (await call('statistics', 'first')).games[0]
  if (played !== BIG.rounds) throw new Error(`${played} rounds were counted.`)
}

async function open(
  game: Running,
  name: string | RegExp,
  content: string,
  ...way: string[]
): Promise<number> {
  await fromMenu(game.page, ...way)
  await button(game.page, name).waitFor()
  return timeToPaint(game, content, () => button(game.page, name).press('Enter'))
}

/** Each is timed the first time after a launch. */
const ACTIONS: Record<string, (game: Running) => Promise<number>> = {
  'Opening the daily': (game) => open(game, /^Daily/, 'table', 'Start'),
  'Finishing a round': async (game) => {
    await openRound(game, { mode: 'guess-number', secret: 25 })
    return (await playRound(game, 150)).at(-1) ?? NaN
  },
  'Opening My words': (game) => open(game, /^My words/, 'section li', 'Start'),
  'Saving a small list': ({ page }) =>
    page.evaluate(async (list) => {
      const began = performance.now()
      const { ok } = await window.guesswork.saveWordList(list)
      return ok ? performance.now() - began : NaN
    }, SMALL_LIST),
  'Opening Statistics': (game) => open(game, 'Statistics', 'dl'),
}

await inScratchFolder(async (folder) => {
  const [big, small] = ['big', 'new'].map((name) => ({
    folder: path.join(folder, name),
    launches: [],
    moves: [],
    actions: Object.keys(ACTIONS).map(() => []),
  }))
  const backup = path.join(folder, 'backup.json.gz')
  writeFileSync(backup, gzipSync(bigBackup(), { level: 1 }))
  await inWindow(big.folder, (game) => fill(game, backup))
  await inWindow(small.folder, ({ call }) => call('saveWordList', SMALL_LIST))

  for (let use = 0; use < FIRST_USES; use++) {
    for (const profile of [small, big]) {
      await inWindow(profile.folder, async (game) => {
        for (const [at, time] of Object.values(ACTIONS).entries())
          profile.actions[at].push(await time(game))
        await goToMenu(game.page)
      })
    }
  }
  printTable([
    ['First use after a launch', 'Big profile', 'New profile', 'Ratio', 'Target'],
    ...Object.keys(ACTIONS).map((name, at) =>
      compared(name, median(big.actions[at]), median(small.actions[at]), 'ms', 2),
    ),
  ])
  console.log()

  for (let pair = 0; pair < LAUNCH_PAIRS; pair++) {
    for (const profile of [small, big])
      profile.launches.push((await coldStart(PROJECT, profile.folder)).ms)
  }
  for (const profile of [small, big, big, small]) {
    const times = await inWindow(profile.folder, (game) => timeMoves(game, { mode: 'hangman' }, 40))
    profile.moves.push(...times)
  }
  printTable([
    ['Years of play', 'Big profile', 'New profile', 'Ratio', 'Target'],
    compared('Launch', median(big.launches), median(small.launches), 'ms', 1.1),
    compared('Key to painted answer', median(big.moves), median(small.moves), 'ms', 1.1),
  ])
})
