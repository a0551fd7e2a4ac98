import assert from 'node:assert/strict'
import { existsSync, mkdirSync, readdirSync, readFileSync, watch } from 'node:fs'
import path from 'node:path'
import { seededRandom } from '../../src/main/engine/random'
import { kill, launch, type Running } from './launch'
import { winNumber } from './moves'

const LEVELS = ['baby', 'classic', 'intermediate', 'advanced']
const WINS_PER_LAUNCH = 3
/** Roughly the file events of two wins. */
const LATEST_EVENT = 200

const setupOf = (level) => ({ mode: 'guess-number', level })

async function checkLaunch({ call }: Running, confirmed) {
  assert.deepEqual((await call('snapshot')).notices, [], 'A kill damaged a file.')
  for (const [level, scores] of confirmed) {
    const { entries } = await call('leaderboard', setupOf(level))
    for (const { id, initials } of scores) {
      const found = entries.find((entry) => entry.id === id)
      assert.equal(found?.initials, initials, `The score ${initials} on ${level} is lost.`)
    }
  }
}

/** A full board drops its worst score, which must not be mistaken for a loss. */
async function makeRoom({ call }: Running, level, confirmed) {
  const { rules } = await call('snapshot')
  const { entries } = await call('leaderboard', setupOf(level))
  if (entries.length + WINS_PER_LAUNCH <= rules.boardSize) return
  confirmed.set(level, [])
  await call('clearBoard', setupOf(level))
}

/** Kills the app at the given file event, or else straight after `play` has finished. */
async function killDuring(game: Running, saved, events, play) {
  let killed
  const watcher = watch(saved, () => {
    if (--events === 0) killed ??= kill(game)
  })
  try {
    await play()
  } catch (error) {
    if (!killed) throw error
  } finally {
    watcher.close()
    await (killed ??= kill(game))
  }
}

/** Whether a draft was left behind, or a file is ahead of its second copy. */
function wasCutShort(saved) {
  const read = (name) =>
    existsSync(path.join(saved, name)) && readFileSync(path.join(saved, name), 'utf8')
  return readdirSync(saved)
    .filter((name) => /^\w+\.json$/.test(name))
    .some((name) => read(name) !== read(name.replace('.json', '.copy.json')))
}

/**
 * Wins and signs scores on one profile, and kills the app at seeded points of its saves. Throws
 * unless each next launch works and has every score that the app had confirmed.
 */
export async function runKills(folder, { kills, seed }) {
  const random = seededRandom(seed)
  const saved = path.join(folder, 'saved')
  const confirmed = new Map(LEVELS.map((level) => [level, []]))
  const tally = { kills: 0, cutShort: 0, confirmed: 0 }
  mkdirSync(saved)

  for (;;) {
    const game = await launch(folder)
    const level = LEVELS[random(LEVELS.length)]
    try {
      await checkLaunch(game, confirmed)
      await makeRoom(game, level, confirmed)
    } catch (error) {
      await kill(game)
      throw error
    }
    if (tally.kills === kills) return game.app.close().then(() => tally)

    const winAndSign = async () => {
      const { id } = await winNumber(game, { level })
      const initials = tally.confirmed.toString(36).toUpperCase()
      await game.call('signScore', initials)
      confirmed.get(level).push({ id, initials })
      tally.confirmed++
    }
    // However early the kill comes, there is a new score to lose.
    await winAndSign()
    await killDuring(game, saved, 1 + random(LATEST_EVENT), async () => {
      for (let win = 1; win < WINS_PER_LAUNCH; win++) await winAndSign()
    })
    tally.kills++
    if (wasCutShort(saved)) tally.cutShort++
  }
}
