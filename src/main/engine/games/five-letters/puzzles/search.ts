import type { FivePosition } from '#contract/games/five-letters'
import { seededRandom } from '../../../core/random'
import type { JobData } from '../../../core/services'
import { nearest, type Puzzle } from '../../../core/training/puzzle'
import { dictionaryOf } from '../../../five/dictionary'
import { keyedRows } from '../../../five/rows'
import { drawRows, onlyWord } from './only-word'
import { drawRhymes, tellApart } from './rhymes'

type Found = Promise<Puzzle<'five-letters'> | null>

/** Each try at a word goes through the whole dictionary. */
const TRIES = { word: 40, rhymes: 150 }
/** A puzzle of no more steps than this has only words that a young reader knows. */
const EASY_UP_TO = 4

export async function findWord(
  data: JobData,
  language: string,
  steps: number,
  seed: number,
): Found {
  const words = await data.fiveLetters(language)
  const [dictionary, random] = [dictionaryOf(words), seededRandom(seed)]
  const pool = steps <= EASY_UP_TO ? words.easySecrets : words.secrets
  return nearest(steps, TRIES.word, () => onlyWord(dictionary, drawRows(dictionary, pool, random)))
}

/** There are as many rhymes as steps. */
export async function findRhymes(
  data: JobData,
  language: string,
  steps: number,
  seed: number,
): Found {
  const [dictionary, random] = [dictionaryOf(await data.fiveLetters(language)), seededRandom(seed)]
  return nearest(steps, TRIES.rhymes, () =>
    tellApart(dictionary, drawRhymes(dictionary, steps, random), random),
  )
}

/** A position from a player's own round, as whichever puzzle it makes. */
export async function puzzleAt(data: JobData, position: FivePosition): Found {
  const dictionary = dictionaryOf(await data.fiveLetters(position.language))
  const likely = dictionary.fitting(keyedRows(position), dictionary.everyday)
  return (
    onlyWord(dictionary, position) ?? tellApart(dictionary, likely, seededRandom(likely[0] ?? 0))
  )
}
