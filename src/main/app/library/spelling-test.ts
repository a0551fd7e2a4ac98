import { randomUUID } from 'node:crypto'
import { message } from '#catalogue/message'
import { MOST_TEST_WORDS, type TestScore } from '#contract/progress'
import { ok, refuse, type Result } from '#contract/result'
import { spellingsOf } from '#contract/spellings'
import { wordIdOf, type ListWord } from '#contract/word-lists'
import type { DealtTest } from '../../engine/core/dealing'
import { isFinished, scoresIn, sittingsIn } from '../../engine/words/progress/sittings'
import { hashOf } from '../../storage/saved-file'
import { currentPlayerId } from '../players/players'
import type { World } from '../world'
import { unknownList } from './lists'
import { captionOf, contentsOf, findList, withClue, type PlayableList } from './playable'
import { triesAt } from './tries'

/** The words with their sentences, mixed up in a way that depends on nothing but the words. */
export function inTestOrder(list: PlayableList): Promise<ListWord[]> {
  const entries = list.words.length > MOST_TEST_WORDS ? [] : [...contentsOf(list).byId]
  return Promise.all(
    entries
      .map(([id, entry]) => ({ entry, rank: hashOf(id) }))
      .sort((a, b) => (a.rank < b.rank ? -1 : 1))
      .map(({ entry }) => withClue(list, entry, true)),
  )
}

/** A sitting that was left is taken up where it stood, so that no word is ever asked twice. */
export async function drawTest(
  world: World,
  playerId: string,
  listId: string,
): Promise<Result<DealtTest>> {
  const list = findList(world, listId)
  if (!list) return unknownList()
  const entries = await inTestOrder(list)
  if (entries.length === 0) {
    return refuse('long-test', message('spelling-test.too-long', { most: MOST_TEST_WORDS }))
  }
  const { byId, keyOf } = contentsOf(list)
  const last = sittingsIn(triesAt(world, playerId, list)).at(-1) ?? []
  const fitsList = last.length < entries.length && last.every(({ word }) => byId.has(word))
  const given = fitsList && !isFinished(last) ? last : []
  const placeOf = (entry: ListWord): number =>
    [...given.map(({ word }) => word), wordIdOf(entry)].indexOf(wordIdOf(entry))
  const latest = given.at(-1)?.test
  return ok({
    sitting: latest?.sitting ?? randomUUID(),
    go: latest ? latest.go + 1 : 0,
    language: list.language,
    source: `list/${list.id}`,
    caption: captionOf(list, entries),
    questions: entries
      .sort((a, b) => placeOf(a) - placeOf(b))
      .map((entry) => ({
        id: wordIdOf(entry),
        word: spellingsOf(entry.word)[0],
        clue: entry.clue,
        key: keyOf(entry.word),
      })),
    answers: given.map(({ typed = '' }) => typed),
  })
}

export function testScores(world: World, listId: string): Result<TestScore[]> {
  const list = findList(world, listId)
  return list ? ok(scoresIn(triesAt(world, currentPlayerId(world.profile), list))) : unknownList()
}
