import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import * as v from 'valibot'
import { onTestFinished, vi } from 'vitest'
import { CALLS } from '#contract/bridge'
import { handlersFor, openWorld } from '../app'
import { backupJobs } from '../app/backups/jobs'
import { admit } from '../app/classroom/access'
import { translatorOf } from '../app/players/settings'
import { activeRound } from '../app/records/in-progress'
import { gradingOf } from '../app/training/grading'
import { seededRandom } from '../engine/core/random'
import { answer } from '../shell/gateway'
import { openProfile } from '../storage/profile'
import { TABLES } from '../storage/tables'
import { commit } from '../storage/writer/commit'
import { jobs } from '../worker/jobs'
import { inEnglish, refusalOf, valueOf } from './results'
import { moveOf } from './rounds'

function eachCall(make) {
  return Object.fromEntries(CALLS.map((call) => [call, make(call)]))
}

/** A row that failed its schema would be gone after a restart, so no test may write one. */
function refuseBadRows(files) {
  const { change } = files
  files.change = (file, rows) => {
    const before = new Set(file.rows.known)
    for (const row of rows.known.filter((row) => !before.has(row))) {
      v.assert(TABLES[file.table].schema, JSON.parse(JSON.stringify(row)))
    }
    change(file, rows)
  }
}

/**
 * A computer with Guesswork on it: a real folder, and clocks and timers that move only when told.
 * Calls go through the gateway. `ask` expects each to succeed, and `refused` expects a refusal.
 */
export function openHome({ seed = 1, copyOf = undefined, systemLanguages = [] } = {}) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'guesswork-'))
  if (copyOf) fs.cpSync(copyOf, folder, { recursive: true })
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })
  onTestFinished(async () => {
    await home.graded()
    vi.useRealTimers()
    vi.restoreAllMocks()
    fs.rmSync(folder, { recursive: true, force: true })
  })

  const random = seededRandom(seed)
  const send = (call, args) =>
    answer(
      {
        handlers: home.handlers,
        admit: (...sent) => admit(home.world, ...sent),
        translator: () => translatorOf(home.world),
      },
      call,
      args,
    )

  const home = {
    folder,
    send,
    now: new Date(2025, 5, 10, 12),
    events: [],
    world: undefined,
    handlers: undefined,
    ask: eachCall(
      (call) =>
        async (...args) =>
          valueOf(await send(call, args)),
    ),
    refused: eachCall(
      (call) =>
        async (...args) =>
          refusalOf(await send(call, args)),
    ),

    /** Starts on what is on disk, as after a kill. */
    launch() {
      vi.clearAllTimers()
      home.world = openWorld({
        profile: openProfile(
          folder,
          async (changes) => commit(changes),
          () => undefined,
        ),
        jobs,
        backupJobs,
        systemLanguages,
        region: 'en-GB',
        random,
        now: () => home.now,
        monotonic: () => performance.now(),
        emit: (event) => home.events.push(inEnglish(event)),
        afterPaint: async () => undefined,
      })
      refuseBadRows(home.world.profile.files)
      home.handlers = handlersFor(home.world, '3.0.0')
    },

    graded: () => gradingOf(home.world).work,

    async quit() {
      await home.graded()
      await home.ask.pause()
      await home.world.profile.save()
    },

    async restart(closedMs = 0) {
      await home.quit()
      await home.pass(closedMs)
      home.launch()
    },

    async pass(ms) {
      home.now = new Date(home.now.getTime() + ms)
      await vi.advanceTimersByTimeAsync(ms)
    },

    /** Looks where the renderer cannot. */
    secret() {
      const { puzzle } = activeRound(home.world).round.record
      return puzzle.secret ?? puzzle.word
    },

    async play(...moves) {
      let view
      for (const move of moves) view = await home.ask.play(moveOf(move))
      return view
    },

    /** Wins the current round after some wrong guesses. */
    async finish(misses = 0) {
      const secret = home.secret()
      const wrong =
        typeof secret === 'number'
          ? [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter((number) => number !== secret)
          : [...'zqxjkvwbfgy'].filter((letter) => !secret.toLowerCase().includes(letter))
      return home.play(...wrong.slice(0, misses), secret)
    },

    async win(setup, { misses = 0, ms = 0 } = {}) {
      await home.ask.startRound(setup)
      await home.pass(ms)
      return home.finish(misses)
    },

    async addPlayer(name) {
      return (await home.ask.savePlayer({ name, initials: '', colour: 'gold' })).id
    },

    /** The bytes of every file, by its path within the folder. */
    files() {
      const names = fs.readdirSync(folder, { recursive: true }).sort()
      return Object.fromEntries(
        names
          .filter((name) => fs.statSync(path.join(folder, name)).isFile())
          .map((name) => [name, fs.readFileSync(path.join(folder, name), 'latin1')]),
      )
    },
  }
  home.launch()
  return home
}
