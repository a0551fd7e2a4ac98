import { statSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { gzipSync } from 'node:zlib'
import type { Locator } from '@playwright/test'
import type { Running } from '../e2e/support/launch'
import { button } from '../e2e/support/moves'
import { fromMenu } from '../e2e/support/screens'
import { printTable } from './support/figures'
import { inScratchFolder, inWindow } from './support/player'
import { memoryOf } from './support/processes'
import { backupWith, pupilRows, schoolBackup } from './support/school-backup'

const MEGABYTE = 1024 * 1024
const SIZES = { 'One class': 30, 'Four classes': 120 }
const YEAR = {
  weeks: 30,
  tries: 50,
  words:
    'because different favourite important library necessary question separate surprise through'.split(
      ' ',
    ),
}
const PAST_A_LIMIT = {
  'A gzip of empty rows': () =>
    gzipSync(backupWith({ tries: ['ROWS'] }).replace('"ROWS"', `${'{},'.repeat(160_000_000)}{}`)),
  '20,000 players': () => backupWith({ players: pupilRows(20_000) }),
}

interface Cost {
  seconds: number
  /** The longest that the main process kept a 5 ms timer waiting. */
  blockedMs: number
  /** The most that all the app's processes held together. */
  peak: number
}

async function costOf(
  { app, pid }: Running,
  act: () => Promise<void>,
  done: Locator,
): Promise<Cost> {
  const watch = await app.evaluateHandle(() => {
    const delay = process
      .getBuiltinModule('node:perf_hooks')
      .monitorEventLoopDelay({ resolution: 5 })
    delay.enable()
    return delay
  })
  let peak = 0
  const sampling = setInterval(() => (peak = Math.max(peak, memoryOf(pid))), 200)
  const began = performance.now()
  await act()
  await done.waitFor({ timeout: 900_000 })
  const seconds = (performance.now() - began) / 1000
  clearInterval(sampling)
  return {
    seconds,
    peak,
    blockedMs: await watch.evaluate((delay) => (delay.disable(), delay.max / 1e6)),
  }
}

/** In one launch, as a user would: what each step leaves in memory counts against the next. */
async function rowsFor(game: Running, name: string, file: string): Promise<string[][]> {
  const { app, page, pid } = game
  await app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
  }, `${file}.again`)
  await fromMenu(page, 'Settings')
  const [idle, size] = [memoryOf(pid), statSync(file).size / MEGABYTE]
  const confirm = button(page, 'Restore this backup')
  const steps: [string, () => Promise<void>, Locator][] = [
    ['preview', () => page.locator('input[type=file]').setInputFiles(file), confirm],
    ['restore', () => confirm.click(), page.getByText('The backup is restored.')],
    ['back up', () => button(page, 'Back up').click(), page.getByText('Saved as')],
    ['undo', () => button(page, 'Undo the restore').click(), page.getByText('restore is undone')],
  ]
  const rows = []
  for (const [step, act, done] of steps) {
    const { seconds, blockedMs, peak } = await costOf(game, act, done)
    rows.push([
      `${name} (${size.toFixed(0)} MB), ${step}`,
      `${seconds.toFixed(1)} s`,
      `${blockedMs.toFixed(0)} ms`,
      `${(peak - idle).toFixed(0)} MB, ${((peak - idle) / size).toFixed(1)} ×`,
    ])
  }
  if (statSync(`${file}.again`).size < statSync(file).size) throw new Error('Rows were lost.')
  return rows
}

await inScratchFolder(async (folder) => {
  const file = path.join(folder, 'backup.json')
  const rows = [
    [
      'A year’s backup',
      'Time',
      'Main process blocked (200 ms)',
      'Memory above idle (5 × the file)',
    ],
  ]
  for (const [name, pupils] of Object.entries(SIZES)) {
    writeFileSync(file, schoolBackup(pupils, YEAR))
    rows.push(...(await inWindow(path.join(folder, name), (game) => rowsFor(game, name, file))))
  }
  printTable(rows)
  console.log()

  const refusals = [['Past a limit', 'Refused after', 'Target']]
  for (const [name, make] of Object.entries(PAST_A_LIMIT)) {
    writeFileSync(file, make())
    const { seconds } = await inWindow(path.join(folder, 'new'), async (game) => {
      const { page } = game
      await fromMenu(page, 'Settings')
      const pick = (): Promise<void> => page.locator('input[type=file]').setInputFiles(file)
      return costOf(game, pick, page.getByText(/far more than|too many players/))
    })
    refusals.push([name, `${seconds.toFixed(1)} s`, '2 s'])
  }
  printTable(refusals)
})
