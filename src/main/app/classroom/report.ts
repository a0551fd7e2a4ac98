import type { ListReport, Period, ReportCell } from '#contract/progress'
import { ok, type Result } from '#contract/result'
import type { Dated } from '../../engine/words/progress/dating'
import { isMastered, type Try } from '../../engine/words/progress/mastery'
import { unknownList } from '../library/lists'
import { contentsOf, findList, listName } from '../library/playable'
import { triesOf } from '../library/tries'
import { nameOf } from '../players/players'
import { localeOf } from '../players/settings'
import type { World } from '../world'
import { reportedPlayers } from './classes'

/** Nobody reads a wider grid, and a list may have 50,000 words. */
const MOST_WORDS = 200

interface Moments {
  from: string
  to: string
}

/** A period's ends as they compare with the time of a try. An impossible date leaves its end open. */
function momentsOf({ from, to }: Period): Moments {
  const moment = (local: string): string | null => new Date(local).toJSON()
  return { from: moment(`${from}T00:00`) ?? '', to: moment(`${to}T23:59:59.999`) ?? '9' }
}

function cellOf(word: string, all: Dated<Try>[], { from, to }: Moments): ReportCell {
  const soFar = all.filter(({ at }) => at <= to)
  const tries = soFar.filter(({ at, until = at }) => until >= from)
  return {
    word,
    mastery: tries.length === 0 ? 'not-tried' : isMastered(soFar) ? 'mastered' : 'shaky',
    tries: tries.length,
    misses: tries.filter(({ right }) => !right).length,
    helped: tries.filter(({ helped }) => helped).length,
    misspellings: [...new Set(tries.toReversed().flatMap(({ misspellings }) => misspellings))],
  }
}

interface CellTotals {
  /** Cells that have gone wrong or needed help, and are not yet mastered. */
  stuck: number
  misses: number
  tried: number
  mastered: number
}

function totalsOf(cells: ReportCell[]): CellTotals {
  const sums = { stuck: 0, misses: 0, tried: 0, mastered: 0 }
  for (const { mastery, misses, helped, tries } of cells) {
    sums.stuck += Number(mastery === 'shaky' && misses + helped > 0)
    sums.misses += misses
    sums.tried += Number(tries > 0)
    sums.mastered += Number(mastery === 'mastered')
  }
  return sums
}

const hardestFirst = (a: CellTotals, b: CellTotals): number =>
  b.stuck - a.stuck || b.misses - a.misses || b.tried - a.tried

const neediestFirst = (a: CellTotals, b: CellTotals): number =>
  b.stuck - a.stuck || a.mastered - b.mastered || b.misses - a.misses

export function listReport(
  world: World,
  listId: string,
  period: Period = {},
  group?: string,
): Result<ListReport> {
  const list = findList(world, listId)
  if (!list) return unknownList()
  const { byId, ids } = contentsOf(list)
  const moments = momentsOf(period)
  const spellingOf = (id: string): string => byId.get(id)?.word ?? id
  const { compare } = new Intl.Collator(localeOf(world), { numeric: true })

  const pupils = reportedPlayers(world, listId)
    .filter((player) => group === undefined || (player.group ?? '') === group)
    .sort((a, b) => compare(a.name, b.name))
    .map((player) => {
      const tries = [...triesOf(world, player.id, list)]
      const cells = new Map(tries.map(([id, own]) => [id, cellOf(spellingOf(id), own, moments)]))
      return { player, cells, ...totalsOf([...cells.values()]) }
    })
    // Beside a class, the unnamed player is the teacher, who may never play.
    .filter(
      ({ player, cells }, _, all) => player.namedAt !== '' || cells.size > 0 || all.length === 1,
    )
    .sort(neediestFirst)

  const tried = new Set(pupils.flatMap(({ cells }) => [...cells.keys()]))
  const words = ids
    .filter((id, place) => place < MOST_WORDS || tried.has(id))
    .map((id) => ({ id, ...totalsOf(pupils.flatMap(({ cells }) => cells.get(id) ?? [])) }))
    .sort(hardestFirst)
    .slice(0, MOST_WORDS)

  return ok({
    name: listName(list),
    language: list.language,
    words: words.map(({ id, mastered }) => ({ word: spellingOf(id), mastered })),
    omitted: ids.length - words.length,
    players: pupils.map(({ player, cells, mastered }) => ({
      playerId: player.id,
      name: nameOf(player),
      ...(player.group && { group: player.group }),
      mastered,
      words: words.map(({ id }) => cells.get(id) ?? cellOf(spellingOf(id), [], moments)),
    })),
  })
}
