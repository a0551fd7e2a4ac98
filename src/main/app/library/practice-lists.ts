import type { PracticeList } from '#contract/progress'
import { starterLists } from '../../languages/starter-lists'
import { listsOf } from '../../storage/list-index'
import type { World } from '../world'
import { currentPlayerId } from '../players/players'
import { findList, listName } from './playable'
import { dueWords, masteredCount } from './progress'
import { begunBy, deckStateOf } from './tries'

const EXAMPLES = 3

type Counts = Pick<PracticeList, 'tried' | 'mastered' | 'due'>

const NOT_BEGUN: Counts = { tried: 0, mastered: 0, due: 0 }

async function countsIn(world: World, playerId: string, listId: string): Promise<Counts> {
  const list = findList(world, listId)
  if (!list) return NOT_BEGUN
  const state = deckStateOf(world, playerId, list)
  const due = (await dueWords(world, state)).length
  return { tried: state.tries.size, mastered: masteredCount(state), due }
}

/** The saved lists and then the starter lists, with the current player's progress. */
export function practiceLists(world: World): Promise<PracticeList[]> {
  const saved = listsOf(world.profile).map(({ id, name, language, size }) => ({
    id,
    name: listName({ id, name }),
    language,
    size,
  }))
  const starters = starterLists().map(({ words, ...list }) => ({
    ...list,
    name: listName(list),
    size: words.length,
    examples: words.slice(0, EXAMPLES).map(({ word }) => word),
  }))
  const playerId = currentPlayerId(world.profile)
  const hasBegun = begunBy(world, playerId)
  return Promise.all(
    [...saved, ...starters].map(async (list) => ({
      ...list,
      // The words of a list that was never played stay on disk.
      ...(hasBegun(list.id) ? await countsIn(world, playerId, list.id) : NOT_BEGUN),
    })),
  )
}
