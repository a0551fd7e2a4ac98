import { SLIP_KINDS, type Period, type PupilReport, type SlipKind } from '#contract/progress'
import { ok, type Result } from '#contract/result'
import { oldestFirst } from '../../engine/core/calendar'
import { markSpelling, type AnswerKey } from '../../engine/words/marking'
import { slipKinds } from '../../engine/words/slips'
import { areHomophones } from '../../languages/sentences'
import { contentsOf, findList, listName, type PlayableList } from '../library/playable'
import { triesOf } from '../library/tries'
import { findPlayer, nameOf, unknownPlayer } from '../players/players'
import type { World } from '../world'
import { cellOf, isWithin, momentsOf, testsOf } from './report'

const EXAMPLES = 3

interface Slip {
  kind: SlipKind
  example: PupilReport['slips'][number]['examples'][number]
}

/** Last month's lists may well be in the bin. */
function listsTriedBy(world: World, playerId: string): PlayableList[] {
  const { tries, bin } = world.profile
  const ids = new Set(
    tries
      .within(playerId)
      .all()
      .map(({ list }) => list),
  )
  return [...ids].flatMap((id) => findList(world, id) ?? bin.get(id) ?? [])
}

async function slipsOf(typed: string, key: AnswerKey, language: string): Promise<Slip[]> {
  const marks = markSpelling(typed, key, language)
  const word = marks.map(({ wanted }) => wanted).join('')
  const kinds: SlipKind[] = (await areHomophones(typed, word, language))
    ? ['homophone']
    : slipKinds(marks)
  return kinds.map((kind) => ({ kind, example: { typed, word, language } }))
}

export async function pupilReport(
  world: World,
  playerId: string,
  period: Period = {},
): Promise<Result<PupilReport>> {
  const player = findPlayer(world.profile, playerId)
  if (!player) return unknownPlayer()
  const moments = momentsOf(period)
  const lists = listsTriedBy(world, playerId)

  const words = lists.flatMap((list) => {
    const { byId, keyOf } = contentsOf(list)
    const { language } = list
    return [...triesOf(world, playerId, list)].map(([id, tries]) => {
      const word = byId.get(id)?.word ?? id
      // Only a first answer is the pupil's own: the others were copied.
      const slips = tries
        .filter((each) => isWithin(each, moments))
        .flatMap(({ misspellings }) => misspellings.slice(0, 1))
        .map((typed) => slipsOf(typed, keyOf(word), language))
      return { cell: { ...cellOf(word, tries, moments), language }, slips }
    })
  })
  const cells = words.map(({ cell }) => cell)
  const slips = (await Promise.all(words.flatMap((word) => word.slips))).flat()
  const counts = { mastered: 0, 'right-so-far': 0, practised: 0, shaky: 0 }
  const bases = { dictation: 0, 'no-voice': 0, 'one-day': 0 }
  for (const { mastery, basis } of cells) {
    if (mastery !== 'not-tried') counts[mastery]++
    if (basis) bases[basis]++
  }

  return ok({
    name: nameOf(player),
    ...(player.group && { group: player.group }),
    counts,
    bases,
    tests: lists
      .flatMap((list) =>
        testsOf(world, playerId, list, moments).map((test) => ({ ...test, list: listName(list) })),
      )
      .sort(oldestFirst),
    missed: cells.filter(({ mastery }) => mastery === 'shaky').sort((a, b) => b.misses - a.misses),
    slips: SLIP_KINDS.map((kind) => {
      const own = slips.filter((slip) => slip.kind === kind).map(({ example }) => example)
      const examples = [...new Map(own.map((each) => [each.word, each])).values()]
      return { kind, count: own.length, examples: examples.slice(-EXAMPLES) }
    })
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count),
  })
}
