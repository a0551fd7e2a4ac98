import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import type { WordListDraft, WordListSummary } from '#contract/word-lists'
import { isLanguage } from '../../engine/words/alphabet/languages'
import { indexEntryOf, listsOf } from '../../storage/list-index'
import type { ListIndexRow } from '../../storage/rows'
import type { Game } from '../game'

export function unknownList(): Result<never> {
  return refuse('unknown-list', message('list.gone'))
}

function summaryOf({ id, name, language, size }: ListIndexRow): WordListSummary {
  return { id, name, language, size }
}

export function wordLists(game: Game): WordListSummary[] {
  return listsOf(game.profile).map(summaryOf)
}

export function wordList(game: Game, listId: string): Result<WordListDraft> {
  const list = game.profile.lists.get(listId)
  return list
    ? ok({ id: list.id, name: list.name, language: list.language, words: list.words })
    : unknownList()
}

export async function saveWordList(
  game: Game,
  draft: WordListDraft,
): Promise<Result<WordListSummary>> {
  const { id = randomUUID(), language } = draft
  const name = draft.name.replace(/[\s\p{Cc}]+/gu, ' ').trim()
  if (name === '') return refuse('bad-name', message('list.no-name'))
  if (!isLanguage(language)) return refuse('unknown-language', message('word.unknown-language'))
  const words = await game.jobs.tidyWords(draft.words, language)
  if (!words.ok) return words

  const old = game.profile.lists.get(id)
  const edition = old && isDeepStrictEqual(old.words, words.value) ? old.edition : randomUUID()
  const list = {
    ...old,
    id,
    name,
    language,
    edition,
    at: game.now().toISOString(),
    words: words.value,
  }
  game.profile.lists.put(list)
  return ok(summaryOf(indexEntryOf(list)))
}

export function deleteWordList(game: Game, listId: string): Result<WordListDraft> {
  const list = wordList(game, listId)
  game.profile.lists.delete(listId)
  game.profile.decks.delete(listId)
  return list
}
