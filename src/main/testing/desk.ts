import { collectionAfter, NO_COLLECTION } from '../engine/core/collection'
import { learntAfter, NOTHING_LEARNT } from '../engine/core/learning'
import { seededRandom } from '../engine/core/random'
import { isOver, viewOf } from '../engine/core/round'
import { GAMES } from '../engine/games'
import { courseOf } from '../engine/words/course'
import { loadLessons } from '../languages/lessons'
import { loadPack } from '../languages/packs'
import { valueOf } from './results'
import { after, tryDeal } from './rounds'

/** Stands in for a home where there are many rounds to play: the engine and its sums, with no files. */
export async function openDesk(language = 'en', seed = 1) {
  const course = courseOf(language, await loadLessons(language), (await loadPack(language)).words)
  const random = seededRandom(seed)
  let [learnt, collection, round] = [NOTHING_LEARNT, NO_COLLECTION, undefined]
  const context = { random, learnt: (mode) => learnt[mode], course: async () => course }
  return {
    ask: {
      async startRound(setup) {
        round = valueOf(await tryDeal(setup, context))
        return viewOf(round)
      },
    },
    async play(move) {
      round = await after(round, move)
      if (!isOver(round)) return viewOf(round)
      learnt = learntAfter(learnt, round)
      collection = collectionAfter(collection, round)
      return { ...viewOf(round), outcome: { ...collection.latest } }
    },
    path: (mode = 'hangman') => GAMES[mode].learning.path(learnt[mode], course),
  }
}
