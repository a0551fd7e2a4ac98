// Starts the app that `npm run package` has made for this system, twice, and looks for the score.
import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ensureDisplay } from '../setup/display.mjs'
import { exitWith, say, SetupError } from '../setup/report.mjs'
import { sandboxFlags } from '../setup/sandbox.mjs'
import { EXECUTABLE } from './names'
import { askTheWordGuesser, findTheScore, winAndSign, withPackagedGame } from './packaged-game'

await exitWith(async () => {
  if (!existsSync(EXECUTABLE))
    throw new SetupError(`There is no ${EXECUTABLE}. Run: npm run package`)
  await ensureDisplay()
  const folder = mkdtempSync(join(tmpdir(), 'guesswork-'))
  const flags = [`--user-data-dir=${folder}`, ...sandboxFlags(EXECUTABLE)]
  try {
    await withPackagedGame({ executable: EXECUTABLE, flags }, winAndSign)
    await withPackagedGame({ executable: EXECUTABLE, flags }, async (page) => {
      await findTheScore(page)
      await askTheWordGuesser(page)
    })
  } finally {
    rmSync(folder, { recursive: true, maxRetries: 5 })
  }
  say('The packaged app starts, plays and keeps its scores.')
  return 0
})
