import type { ListReport, Period, ReportCell, TestScore } from '#contract/progress'
import { ok, type Result } from '#contract/result'
import type { Dated } from '../../engine/words/progress/dating'
import { basisOf, masteryOf, type Try } from '../../engine/words/progress/mastery'
import { scoresIn } from '../../engine/words/progress/sittings'
import { unknownList } from '../library/lists'
import { contentsOf, findList, listName, type PlayableList } from '../library/playable'
import { triesAt, triesOf } from '../library/tries'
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
export function momentsOf({ from, to }: Period): Moments {
  const moment = (local: string): string | null => new Date(local).toJSON()
  return { from: moment(`${from}T00:00`) ?? '', to: moment(`${to}T23:59:59.999`) ?? '9' }
}

export function isWithin(
  { at, until = at }: Dated<{ at: string }>,
  { from, to }: Moments,
): boolean {
  return at <= to && until >= from
}

export function cellOf(word: string, all: Try[], moments: Moments): ReportCell {
  const tries = all.filter((each) => isWithin(each, moments))
  const soFar = tries.length === 0 ? [] : all.filter(({ at }) => at <= moments.to)
  const countOf = (test: (each: Try) => boolean): number => tries.filter(test).length
  const basis = basisOf(soFar)
  return {
    word,
    mastery: masteryOf(soFar),
    ...(basis && { basis }),
    tries: tries.length,
    misses: countOf(({ right }) => !right),
    helped: countOf(({ helped }) => helped),
    shown: countOf(({ cue }) => cue === 'shown'),
    unvoiced: countOf(({ cue }) => cue === 'no-voice'),
    misspellings: [...new Set(tries.toReversed().flatMap(({ misspellings }) => misspellings))],
  }
}

export function testsOf(
  world: World,
  playerId: string,
  list: PlayableList,
  moments: Moments,
): TestScore[] {
  return scoresIn(triesAt(world, playerId, list)).filter((score) => isWithin(score, moments))
}

interface CellTotals {
  shaky: number
  misses: number
  tried: number
  mastered: number
  rightSoFar: number
}

function totalsOf(cells: ReportCell[]): CellTotals {
  const sums = { shaky: 0, misses: 0, tried: 0, mastered: 0, rightSoFar: 0 }
  for (const { mastery, misses, tries } of cells) {
    sums.shaky += Number(mastery === 'shaky')
    sums.misses += misses
    sums.tried += Number(tries > 0)
    sums.mastered += Number(mastery === 'mastered')
    sums.rightSoFar += Number(mastery === 'right-so-far')
  }
  return sums
}

const hardestFirst = (a: CellTotals, b: CellTotals): number =>
  b.shaky - a.shaky || b.misses - a.misses || b.tried - a.tried

const neediestFirst = (a: CellTotals, b: CellTotals): number =>
  b.shaky - a.shaky || a.mastered - b.mastered || a.rightSoFar - b.rightSoFar || b.misses - a.misses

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
      const tests = testsOf(world, player.id, list, moments)
      return { player, cells, tests, ...totalsOf([...cells.values()]) }
    })
    // Beside a class, the unnamed player is the teacher, who may never play.
    .filter(
      ({ player, cells, tests }, _, all) =>
        player.namedAt !== '' || cells.size + tests.length > 0 || all.length === 1,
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
    players: pupils.map(({ player, cells, tests, mastered }) => ({
      playerId: player.id,
      name: nameOf(player),
      ...(player.group && { group: player.group }),
      mastered,
      tests,
      words: words.map(({ id }) => cells.get(id) ?? cellOf(spellingOf(id), [], moments)),
    })),
  })
}
