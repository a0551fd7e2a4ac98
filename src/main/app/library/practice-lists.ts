import type { PracticeList } from '#contract/progress'
import { optionsChoosing } from '../../engine/games'
import { WORD_LANGUAGES } from '../../languages/packs'
import { starterLists, starterStage } from '../../languages/starter-lists'
import { listsOf } from '../../storage/list-index'
import { currentPlayerId } from '../players/players'
import { optionsOf, settingsOf } from '../players/settings'
import type { World } from '../world'
import { findList, listName } from './playable'
import { dueWords, masteredCount } from './progress'
import { begunBy, deckStateOf, triedByAnyone } from './tries'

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

/** Whether a list is chosen for the player or for the week. */
function isChosen({ profile }: World, listId: string): boolean {
  return (
    optionsChoosing(settingsOf(profile), listId).length > 0 ||
    profile.week.all().some(({ lists }) => lists.includes(listId))
  )
}

/**
 * The saved lists and then the starter lists, those in the player's language first, with the
 * current player's progress.
 */
export function practiceLists(world: World): Promise<PracticeList[]> {
  const saved = listsOf(world.profile).map(({ id, name, language, size }) => ({
    id,
    name: listName({ id, name }),
    language,
    size,
  }))
  const playerId = currentPlayerId(world.profile)
  const hasBegun = begunBy(world, playerId)
  const isTried = triedByAnyone(world)
  const starters = [...new Set([optionsOf(world).wordsLanguage, ...WORD_LANGUAGES])]
    .flatMap(starterLists)
    .filter(({ id, stage }) => stage || hasBegun(id) || isChosen(world, id) || isTried(id))
    .map(({ words, ...list }) => ({
      ...list,
      name: listName(list),
      stage: starterStage(list.id),
      size: words.length,
      examples: words.slice(0, EXAMPLES).map(({ word }) => word),
    }))
  return Promise.all(
    [...saved, ...starters].map(async (list) => ({
      ...list,
      // The words of a list that was never played stay on disk.
      ...(hasBegun(list.id) ? await countsIn(world, playerId, list.id) : NOT_BEGUN),
    })),
  )
}
