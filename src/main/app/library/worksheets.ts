import { WORDS_PER_PART, type Worksheets } from '#contract/paper'
import { ok, type Result } from '#contract/result'
import { puzzlesFor, scriptOf } from '../../engine/paper/worksheets'
import { seededRandom } from '../../engine/core/random'
import { directionOf } from '../../engine/words/alphabet/scripts'
import type { World } from '../world'
import { barredFor } from '../players/settings'
import { captionOf, namedList } from './playable'
import { inTestOrder } from './spelling-test'

/** The same list and seed give the same puzzles, so that a key printed later still fits. */
export async function worksheets(
  world: World,
  listId: string,
  part: number,
  seed: number,
): Promise<Result<Worksheets>> {
  const list = await namedList(world, listId)
  if (!list.ok) return list
  const { name, language, words } = list.value
  const chosen = words.slice(part * WORDS_PER_PART, (part + 1) * WORDS_PER_PART)
  return ok({
    name,
    caption: captionOf(list.value, chosen),
    language,
    direction: directionOf(words[0]?.word ?? ''),
    size: words.length,
    ...puzzlesFor(chosen, language, barredFor(world, language), seededRandom(seed)),
    script: scriptOf(await inTestOrder(list.value)),
  })
}
