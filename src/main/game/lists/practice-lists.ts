import type { PracticeList } from '#contract/progress'
import { starterLists } from '../../languages/starter-lists'
import { listsOf } from '../../storage/list-index'
import { listKey } from '../../storage/progress-rows'
import type { Game } from '../game'
import { currentPlayerId } from '../players/players'
import { findList, listName } from './playable'
import { dueWords, masteredCount } from './progress'
import { deckId, standingOf } from './tries'

const EXAMPLES = 3

async function countsIn(
  game: Game,
  listId: string,
): Promise<Pick<PracticeList, 'tried' | 'mastered' | 'due'>> {
  const { profile } = game
  const playerId = currentPlayerId(profile)
  const hasBegun =
    profile.decks.get(deckId(playerId, listId)) ??
    profile.tries.within(playerId, listKey(listId)).all()[0]
  // The words of a list that was never played stay on disk.
  const list = hasBegun && findList(game, listId)
  if (!list) return { tried: 0, mastered: 0, due: 0 }
  const standing = standingOf(game, playerId, list)
  const due = (await dueWords(game, standing)).length
  return { tried: standing.tries.size, mastered: masteredCount(standing), due }
}

/** The saved lists and then the starter lists, with the current player's progress. */
export function practiceLists(game: Game): Promise<PracticeList[]> {
  const saved = listsOf(game.profile).map(({ id, name, language, size }) => ({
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
  return Promise.all(
    [...saved, ...starters].map(async (list) => ({ ...list, ...(await countsIn(game, list.id)) })),
  )
}
