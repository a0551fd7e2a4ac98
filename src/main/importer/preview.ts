import { message, type Message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import {
  LIST_LIMITS,
  type ListWord,
  type SkippedLine,
  type WordListFile,
  type WordListPreview,
} from '#contract/word-lists'
import { guessLanguage, isLanguage } from '../engine/words/alphabet/languages'
import { suitsHangman } from '../engine/words/alphabet/scripts'
import { readAnyFormat } from './formats'
import { checkEntryCount, MEGABYTE, TOO_MANY_WORDS } from './limits'
import { trackDoubts, type Entry } from './reading'
import { gridOf } from './table/grid'
import { readTable, type Reading } from './table/read-table'
import type { Row } from './table/rows'
import { admitter, tidyText } from './tidy'
import { Unreadable } from './unreadable'

const TITLE_LENGTH = 60
const WORDS_IN_A_TITLE = 3
/** Enough of a skipped line to mend it, even if its clue is somewhat too long. */
const SKIPPED_LENGTH = LIST_LIMITS.clueLength * 2
const FILE_ENDING = /\.(csv|tsv|txt|text|md|xlsx|xlsm|kvtml|xml)$/i

/** Reads a word list in any known format. Whatever the bytes, it answers and never throws. */
export async function previewWordList(file: WordListFile): Promise<Result<WordListPreview>> {
  try {
    return ok(await preview(file))
  } catch (error) {
    if (error instanceof Unreadable) return refuse(error.code, error.reason)
    return refuse('unreadable', message('reader.unreadable'))
  }
}

export async function previewAsJson(file: WordListFile): Promise<Result<string>> {
  const read = await previewWordList(file)
  return read.ok ? ok(JSON.stringify(read.value)) : read
}

async function preview(file: WordListFile): Promise<WordListPreview> {
  const { name, bytes, choices: wanted = {}, marks = {} } = file
  if (bytes.length > LIST_LIMITS.fileBytes) {
    const megabytes = LIST_LIMITS.fileBytes / MEGABYTE
    throw new Unreadable('too-big', message('reader.too-big', { megabytes }))
  }
  const { settle, choices } = trackDoubts(wanted)
  const reading = readTable(await readAnyFormat(bytes, settle), marks, settle)
  checkEntryCount(reading.entries.length)
  const language =
    wanted.language && isLanguage(wanted.language) ? wanted.language : languageOf(reading)
  const { words, skipped, reasons } = sortOut(reading.entries, language)
  // A choice that leaves no words still gets a preview, so that it can be changed back.
  const isByChoice = choices.some(({ id }) => wanted[id]) || Object.keys(marks).length > 0
  if (words.length === 0 && !isByChoice) throw new Unreadable('no-words', whyNoWords(skipped[0]))
  return {
    words,
    skipped,
    title: asTitle(reading.title ?? '') || asTitle(name) || titleFrom(words),
    language,
    choices,
    suitsHangman: suitsHangman(words.map(({ word }) => word)),
    ...(file.withGrid && { grid: gridOf(reading, reasons) }),
  }
}

function languageOf({ entries, language }: Reading): string {
  return language ?? guessLanguage(entries.filter(({ reason }) => !reason).map(({ text }) => text))
}

function sortOut(
  entries: Entry[],
  language: string,
): Pick<WordListPreview, 'words' | 'skipped'> & { reasons: Map<Row, Wording> } {
  const admit = admitter(language)
  const words: ListWord[] = []
  const skipped: SkippedLine[] = []
  const reasons = new Map<Row, Wording>()
  for (const entry of entries) {
    const result = entry.reason ? refuse('no-word', entry.reason) : admit(entry.text, entry.clue)
    if (result.ok) words.push(result.value)
    else {
      skipped.push(asSkipped(entry, result.error.message))
      reasons.set(entry.row, result.error.message)
    }
    if (words.length > LIST_LIMITS.words) throw new Unreadable('too-many-words', TOO_MANY_WORDS)
  }
  return { words, skipped: skipped.sort((a, b) => a.line - b.line), reasons }
}

function asSkipped(entry: Entry, reason: Wording): SkippedLine {
  const text = tidyText(entry.text.slice(0, SKIPPED_LENGTH))
  const clue = tidyText(entry.clue?.slice(0, SKIPPED_LENGTH) ?? '')
  return { line: entry.row.line, reason, text, ...(clue && { clue }) }
}

function whyNoWords(first: SkippedLine | undefined): Message {
  return first
    ? message('reader.no-words-because', { line: first.line, reason: first.reason })
    : message('reader.no-words')
}

function asTitle(text: string): string {
  const bare = text
    .trim()
    .replace(FILE_ENDING, '')
    .replace(/^#+ |:$/g, '')
  return tidyText([...bare.slice(0, TITLE_LENGTH * 2)].slice(0, TITLE_LENGTH).join(''))
}

/** Pasted words have no file name, and their first few tell one week's list from the next. */
function titleFrom(words: ListWord[]): string {
  const first = words.slice(0, WORDS_IN_A_TITLE).map(({ word }) => word)
  return asTitle(first.join(', ') + (words.length > first.length ? '…' : ''))
}
