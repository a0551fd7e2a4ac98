import assert from 'node:assert/strict'
import { readdirSync, readFileSync, watch } from 'node:fs'
import path from 'node:path'
import { seededRandom } from '../../src/main/engine/core/random'
import { flush, TARGETS } from './kill-targets'
import { kill, launch, type Running } from './launch'

/** Roughly the file events of one commit of a few files. */
const LATEST_EVENT = 40

function namesIn(saved) {
  return readdirSync(saved, { recursive: true, encoding: 'utf8' })
}

function leftOversIn(saved) {
  return namesIn(saved).filter((name) => /^(journal|staged-)|\.tmp-/.test(name))
}

export const wasCutShort = (saved) => leftOversIn(saved).length > 0

/** Kills the app at the given file event, or else straight after `act` is known to be saved. */
async function killDuring(game: Running, saved, events, act) {
  let killed
  let confirmed = false
  const subfolders = readdirSync(saved, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => path.join(entry.parentPath, entry.name))
  const watchers = [saved, ...subfolders].map((folder) =>
    watch(folder, () => {
      if (--events === 0) killed ??= kill(game)
    }),
  )
  try {
    await act()
    await flush(game)
    confirmed = true
  } catch (error) {
    if (!killed) throw error
  } finally {
    for (const watcher of watchers) watcher.close()
    await (killed ??= kill(game))
  }
  return confirmed
}

/** Takes away what the last target added, so that the limit on players is never met. */
async function tidyUp({ call }: Running) {
  for (const { id } of (await call('classroom')).copies) await call('removeClass', id)
  const { players } = await call('snapshot')
  for (const { id } of players.slice(1)) await call('deletePlayer', id)
  for (const { id } of await call('wordLists')) await call('deleteWordList', id)
  await call('changeSettings', { playerId: 'first' })
}

export function checkFolder(saved) {
  assert.deepEqual(leftOversIn(saved), [], 'A kill left something for good.')
  const read = (name) => readFileSync(path.join(saved, name), 'utf8')
  for (const copy of namesIn(saved).filter((name) => name.endsWith('.copy.json'))) {
    assert.equal(read(copy), read(copy.replace('.copy', '')), `${copy} differs from its file.`)
  }
}

/**
 * Kills the app at seeded points while it saves each target in turn, all on one profile. Throws
 * unless each next launch shows all of the action or none, and all of it if it was confirmed.
 */
export async function runKills(folder, { kills, seed }) {
  const random = seededRandom(seed)
  const saved = path.join(folder, 'saved')
  const targets = Object.entries(TARGETS)
  const tally = { cutShort: 0, whole: 0, absent: 0 }
  let game = await launch(folder)
  await game.call('savePlayer', { id: 'first', name: 'Ada', initials: '', colour: 'teal' })

  for (let count = 0; count < kills; count++) {
    const [what, prepare] = targets[count % targets.length]
    try {
      const { act, signs } = await prepare(
        game,
        `K${count.toString(36).toUpperCase().padStart(3, '0')}`,
        saved,
      )
      await flush(game)
      const confirmed = await killDuring(game, saved, 1 + random(LATEST_EVENT), act)
      if (wasCutShort(saved)) tally.cutShort++

      game = await launch(folder)
      const found = await signs(game)
      const happened = confirmed || found[0] === true
      assert.deepEqual(
        found,
        found.map(() => happened),
        `Kill ${count} (${what}) left ${found}.`,
      )
      assert.deepEqual((await game.call('snapshot')).notices, [], `Kill ${count} damaged a file.`)
      tally[happened ? 'whole' : 'absent']++
      await tidyUp(game)
    } catch (error) {
      await game.app.close()
      throw error
    }
  }
  await game.app.close()
  checkFolder(saved)
  return tally
}
