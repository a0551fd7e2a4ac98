import { ok, refuse, type Result } from '#contract/result'
import {
  LIST_LIMITS,
  type ListWord,
  type SkippedLine,
  type WordListFile,
  type WordListPreview,
} from '#contract/word-lists'
import { guessLanguage, isLanguage } from '../engine/words/alphabet/languages'
import { readAnyFormat } from './formats'
import { checkEntryCount, MEGABYTE, TOO_MANY_WORDS } from './limits'
import { trackDoubts, type Entry, type Reading } from './reading'
import { admitter, tidyText } from './tidy'
import { Unreadable } from './unreadable'

const TITLE_LENGTH = 60
/** Enough of a skipped line to mend it, even if its clue is somewhat too long. */
const SKIPPED_LENGTH = LIST_LIMITS.clueLength * 2
const FILE_ENDING = /\.(csv|tsv|txt|text|md|xlsx|xlsm|kvtml|xml)$/i

/** Reads a word list in any known format. Whatever the bytes, it answers and never throws. */
export async function previewWordList(file: WordListFile): Promise<Result<WordListPreview>> {
  try {
    return ok(await preview(file))
  } catch (error) {
    if (error instanceof Unreadable) return refuse(error.code, error.message)
    return refuse('unreadable', 'This file could not be read. Try pasting the words instead.')
  }
}

async function preview({ name, bytes, choices: wanted }: WordListFile): Promise<WordListPreview> {
  if (bytes.length > LIST_LIMITS.fileBytes) {
    const size = `${LIST_LIMITS.fileBytes / MEGABYTE} MB`
    throw new Unreadable('too-big', `A file can be up to ${size}. Save just the words and clues.`)
  }
  const { settle, choices } = trackDoubts(wanted)
  const reading = await readAnyFormat(bytes, settle)
  checkEntryCount(reading.entries.length)
  const language =
    wanted?.language && isLanguage(wanted.language) ? wanted.language : languageOf(reading)
  const { words, skipped } = sortOut(reading.entries, language)
  // A choice that leaves no words still gets a preview, so that it can be changed back.
  if (words.length === 0 && !choices.some(({ id }) => wanted?.[id])) throw noWords(skipped[0])
  const title = asTitle(reading.title ?? '') || asTitle(name) || 'My words'
  return { words, skipped, title, language, choices }
}

function languageOf({ entries, language }: Reading): string {
  return language ?? guessLanguage(entries.filter(({ reason }) => !reason).map(({ text }) => text))
}

function sortOut(entries: Entry[], language: string): Pick<WordListPreview, 'words' | 'skipped'> {
  const admit = admitter(language)
  const words: ListWord[] = []
  const skipped: SkippedLine[] = []
  for (const entry of entries) {
    const result = entry.reason ? refuse('no-word', entry.reason) : admit(entry.text, entry.clue)
    if (result.ok) words.push(result.value)
    else skipped.push(asSkipped(entry, result.error.message))
    if (words.length > LIST_LIMITS.words) throw new Unreadable('too-many-words', TOO_MANY_WORDS)
  }
  return { words, skipped: skipped.sort((a, b) => a.line - b.line) }
}

function asSkipped(entry: Entry, reason: Wording): SkippedLine {
  const text = tidyText(entry.text.slice(0, SKIPPED_LENGTH))
  const clue = tidyText(entry.clue?.slice(0, SKIPPED_LENGTH) ?? '')
  return { line: entry.line, reason, text, ...(clue && { clue }) }
}

function noWords(first: SkippedLine | undefined): Unreadable {
  const why = first ? `Line ${first.line}: ${first.reason}` : 'Put one word on each line.'
  return new Unreadable('no-words', `No words were found. ${why}`)
}

function asTitle(text: string): string {
  const bare = text
    .trim()
    .replace(FILE_ENDING, '')
    .replace(/^#+ |:$/g, '')
  return tidyText([...bare.slice(0, TITLE_LENGTH * 2)].slice(0, TITLE_LENGTH).join(''))
}
