import * as v from 'valibot'
import type { Worksheets } from '../paper'
import type { PracticeList, TestScore } from '../progress'
import { count, id, text } from '../schemas'
import {
  LIST_LIMITS,
  type ListWord,
  type WordListDraft,
  type WordListPreview,
  type WordListSummary,
} from '../word-lists'
import { bytes, call, typed, type SavedAs } from './call'

// Well above the list limits, so that the reader can say which row is at fault.
const listWord = v.object({
  word: text(10_000),
  clue: v.optional(text(10_000)),
  picture: v.optional(v.pipe(id, v.regex(/^[a-z\d-]*$/))),
  id: v.optional(text(10_000)),
})
const listWords = v.pipe(v.array(listWord), v.maxLength(2 * LIST_LIMITS.words))

export const fileToRead = v.object({
  name: typed,
  bytes: bytes(LIST_LIMITS.fileBytes),
  choices: v.optional(v.pipe(v.record(id, id), v.maxEntries(20))),
})

const listFile = v.object({
  ...fileToRead.entries,
  marks: v.optional(
    v.object({
      header: v.nullish(count),
      leftOut: v.optional(v.pipe(v.array(count), v.maxLength(2 * LIST_LIMITS.words))),
    }),
  ),
  withGrid: v.optional(v.boolean()),
  gridRows: v.optional(count),
})

export const libraryCalls = {
  previewWordList: call('anyone', listFile).gives<WordListPreview>(),
  wordLists: call('anyone').gives<WordListSummary[]>(),
  wordList: call('adult', id).gives<WordListDraft>(),
  practiceLists: call('anyone').gives<PracticeList[]>(),
  /** The current player's sittings of a list's test, the oldest first. */
  testScores: call('anyone', id).gives<TestScore[]>(),
  /** A word and its sentence as they would be dictated, for a language. */
  dictationOf: call('anyone', listWord, id).gives<ListWord>(),
  /** For words that have no clue, and their language. */
  homophonesIn: call('anyone', v.pipe(v.array(text(10_000)), v.maxLength(1000)), id).gives<
    { word: string; others: string[] }[]
  >(),
  saveWordList: call(
    'adult',
    v.object({ id: v.optional(id), name: text(200), language: id, words: listWords }),
  ).gives<WordListSummary>(),
  /** While the page holds a list that is not saved, closing asks first. */
  markListDrafts: call('anyone', v.picklist(['saved', 'unsaved'])).gives<null>(),
  /** Gives the list back, so that saving it again undoes the deletion. */
  deleteWordList: call('adult', id).gives<WordListDraft>(),
  deletedWordLists: call('anyone').gives<WordListSummary[]>(),
  putBackWordList: call('adult', id).gives<WordListSummary>(),
  emptyBin: call('adult').gives<null>(),
  exportWordList: call('adult', id).gives<SavedAs>(),
  /** For a list, one part of it counted from 0, and a seed. The same seed gives the same puzzles. */
  worksheets: call('adult', id, count, count).gives<Worksheets>(),
}
