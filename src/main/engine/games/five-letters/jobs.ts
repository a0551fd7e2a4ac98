import type { FivePosition } from '#contract/games/five-letters'
import { sum } from '../../core/arrays'
import { pick, seededRandom } from '../../core/random'
import type { GameJobs, JobData, Services } from '../../core/services'
import { dictionaryOf, type Dictionary } from '../../five/dictionary'
import { gradeTry, hintFor, reviewRound } from './coach/coach'
import { findRhymes, findWord, puzzleAt } from './puzzles/search'
import { rateWord } from './rating'

const coaching =
  <Args extends unknown[], Answer>(
    work: (dictionary: Dictionary, position: FivePosition, ...args: Args) => Answer,
  ) =>
  async (data: JobData, position: FivePosition, ...args: Args): Promise<Answer> =>
    work(dictionaryOf(await data.fiveLetters(position.language)), position, ...args)

export const jobs = {
  prepare: async (data: JobData, language: string) =>
    void dictionaryOf(await data.fiveLetters(language)),
  /** How the word with these keys is written, if there is one. */
  async lookUp(data: JobData, language: string, keys: string) {
    const words = await data.fiveLetters(language)
    return words.numberOf(keys) < 0 ? null : words.spellingOf(keys)
  },
  async draw(data: JobData, language: string, easy: boolean, seed: number, avoid: string[]) {
    const { secrets, easySecrets, spellingOf } = await data.fiveLetters(language)
    const pool = (easy ? easySecrets : secrets).filter((word) => !avoid.includes(word))
    return spellingOf(pick(pool, seededRandom(seed)))
  },
  async rate(data: JobData, language: string, easy: boolean, keys: string) {
    const { secrets, easySecrets, weightOf } = await data.fiveLetters(language)
    return rateWord(keys, easy ? easySecrets : secrets, weightOf)
  },
  async daily(data: JobData, language: string, day: number) {
    const { dailies, spellingOf } = await data.fiveLetters(language)
    return spellingOf(dailies.at(day % dailies.length) ?? '')
  },
  async perfectPlay(data: JobData, language: string) {
    const { spread } = (await data.fiveLetters(language)).strategy
    const secrets = sum(spread)
    return spread.map((found) => found / secrets)
  },
  hint: coaching(hintFor),
  grade: coaching(gradeTry),
  review: coaching(reviewRound),
  findWord,
  findRhymes,
  puzzleAt,
} satisfies GameJobs

export type FiveServices = Services<typeof jobs>
