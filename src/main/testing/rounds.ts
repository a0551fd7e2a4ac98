import { randomUUID } from 'node:crypto'
import os from 'node:os'
import path from 'node:path'
import { ok } from '#contract/result'
import { servicesFor, servicesOf } from '../app/library/services'
import { NOTHING_LEARNT } from '../engine/core/learning'
import { seededRandom } from '../engine/core/random'
import { firstRating } from '../engine/core/rating'
import { deal, play } from '../engine/core/round'
import { courseOf } from '../engine/words/course'
import { THIRDS } from '../engine/words/difficulty'
import { barredIn } from '../languages/barred'
import { evilLives, hasDictionary } from '../languages/dictionary/languages'
import { loadLessons } from '../languages/lessons'
import { openProfile } from '../storage/profile'
import { jobs } from '../worker/jobs'
import { refusalOf, valueOf } from './results'

const PLANET = {
  word: 'planet',
  clue: 'It circles a star',
  language: 'en',
  source: 'category/space',
}

/** For rounds outside any home, which has no lists. */
const world = {
  jobs,
  systemLanguages: [],
  region: 'en-GB',
  profile: openProfile(path.join(os.tmpdir(), randomUUID())),
}

export function tryDeal(setup, context = {}) {
  const usual = {
    random: seededRandom(1),
    day: 0,
    learnt: (mode) => NOTHING_LEARNT[mode],
    course: async (language) => courseOf(language, await loadLessons(language), []),
    rating: () => firstRating(),
    barred: barredIn,
    evilLives,
    hasDictionary,
    drawWord: ({ difficulty }) => ok({ ...PLANET, multiplier: THIRDS[difficulty]?.min }),
    findBuiltIn: () => undefined,
  }
  return deal(setup, { ...usual, ...context }, servicesFor(world, setup.mode))
}

/** Text or a number stands for guessing it. */
export function moveOf(move) {
  return typeof move === 'object' ? move : { type: 'guess', text: String(move) }
}

export function tryMove(round, move) {
  return play(round, moveOf(move), servicesOf(world, round))
}

export async function after(round, ...moves) {
  for (const move of moves) round = valueOf(await tryMove(round, move))
  return round
}

export async function played(setup, ...moves) {
  return after(valueOf(await tryDeal(setup)), ...moves)
}

export async function refused(round, move) {
  return refusalOf(await tryMove(round, move))
}

export function truthAbout(secret, question) {
  const answer = secret === question ? 'correct' : secret > question ? 'higher' : 'lower'
  return { type: 'answer', answer }
}

export function placesIn(word, letter) {
  return {
    type: 'positions',
    positions: [...word].flatMap((own, at) => (own === letter ? at : [])),
  }
}
