import assert from 'node:assert/strict'
import { once } from 'node:events'
import { readdirSync, readFileSync, watch } from 'node:fs'
import path from 'node:path'
import { seededRandom } from '../../src/main/engine/core/random'
import { spawnApp } from './desktop'
import { checkFolder, wasCutShort } from './kills'
import { launch, removeFolder } from './launch'
import { copySample, sampleOf } from './samples'

const SAMPLE = sampleOf(1)

function startAfresh(folder) {
  removeFolder(folder)
  copySample(1, folder)
}

/** What a launch shows of the profile. Quitting then saves whatever is left of the upgrade. */
async function contentsOf(folder) {
  const { app, call } = await launch(folder)
  try {
    const { players, settings, notices, round } = await call('snapshot')
    const statistics = await Promise.all(players.map(({ id }) => call('statistics', id)))
    return {
      players,
      settings,
      notices,
      round: round?.id,
      played: statistics.map(({ games }) => games.map(({ played }) => played)),
      dailies: (await call('daily')).results,
      lists: await call('wordLists'),
      scores: await call('leaderboard', { mode: 'guess-number', level: 'classic' }),
    }
  } finally {
    await app.close()
  }
}

/** Kills the first launch on a version-1 profile at seeded points. Gives how many were mid-save. */
export async function runUpgradeKills(folder, { kills, seed }) {
  const random = seededRandom(seed)
  const saved = path.join(folder, 'saved')
  let events = 0
  startAfresh(folder)
  const counter = watch(saved, () => events++)
  const whole = await contentsOf(folder).finally(() => counter.close())
  let cutShort = 0
  for (let count = 0; count < kills; count++) {
    startAfresh(folder)
    // The last few events came from quitting.
    let left = 1 + random(Math.floor(events * 0.8))
    const child = spawnApp(folder)
    const watcher = watch(saved, () => --left === 0 && child.kill('SIGKILL'))
    await once(child, 'exit')
    watcher.close()
    assert(left <= 0, `Upgrade ${count} ended before its kill.`)
    if (wasCutShort(saved)) cutShort++
    assert.deepEqual(await contentsOf(folder), whole, `Kill ${count} changed the profile.`)
    for (const name of readdirSync(SAMPLE)) {
      const kept = readFileSync(path.join(saved, 'version-1', name))
      assert(kept.equals(readFileSync(path.join(SAMPLE, name))), `Kill ${count} lost ${name}.`)
    }
    checkFolder(saved)
  }
  return cutShort
}
