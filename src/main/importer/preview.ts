import { message, type Message } from '#catalogue/message'
import { refuse, type Result } from '#contract/result'
import {
  LIST_LIMITS,
  type ListWord,
  type SkippedLine,
  type WordListFile,
  type WordListPreview,
} from '#contract/word-lists'
import { suitsHangman } from '../engine/words/alphabet/scripts'
import { areTwoWords, askAboutCapitals } from './capitals'
import { trackDoubts } from './doubts'
import { readAnyFormat } from './formats'
import { chooseLanguage } from './language'
import { checkEntryCount, TOO_MANY_WORDS } from './limits'
import { gridOf } from './table/grid'
import { readTable } from './table/read-table'
import { withoutHeadingMarks, type Entry, type Row } from './table/rows'
import { readText } from './text/read-text'
import { admitter, tidyText } from './tidy'
import { orRefusal, Unreadable } from './unreadable'

const TITLE_LENGTH = 60
const WORDS_IN_A_TITLE = 3
/** Enough of a skipped line to mend it, even if its clue is somewhat too long. */
const SKIPPED_LENGTH = LIST_LIMITS.clueLength * 2
const FILE_ENDING = /\.(csv|tsv|txt|text|md|xlsx|xlsm|kvtml|xml)$/i

/**
 * Reads a word list in any known format. Whatever the bytes, it answers and never throws. The locales
 * of the system's formats and of the screens settle what the file leaves open.
 */
export function previewWordList(
  file: WordListFile,
  region: string,
  screens: string,
): Promise<Result<WordListPreview>> {
  return orRefusal(preview(file, region, screens))
}

async function preview(
  file: WordListFile,
  region: string,
  screens: string,
): Promise<WordListPreview> {
  const { name, bytes, choices: wanted = {}, marks = {} } = file
  const { settle, choices, questions } = trackDoubts(wanted)
  const table = await readAnyFormat(bytes, region, settle, readText)
  const reading = readTable(table, marks, settle)
  checkEntryCount(reading.entries.length)
  const texts = reading.entries.flatMap(({ text, reason }) => (reason ? [] : text))
  const titles = [reading.title, table.about, name].join(' ')
  const language = chooseLanguage(texts, { stated: reading.language, titles }, screens, settle)
  const entries = reading.isExport
    ? reading.entries
    : askAboutCapitals(reading.entries, language, settle)
  const { words, skipped, reasons } = sortOut(
    entries,
    admitter(language, reading.isExport ? undefined : areTwoWords(language)),
  )
  // A choice that leaves no words still gets a preview, so that it can be changed back.
  const isByChoice =
    choices.some(({ id }) => id !== 'language' && wanted[id]) || Object.keys(marks).length > 0
  if (words.length === 0 && !isByChoice) throw new Unreadable('no-words', whyNoWords(skipped[0]))
  return {
    words,
    skipped,
    title: asTitle(reading.title ?? '') || asTitle(name) || titleFrom(words),
    language,
    // The language has a field of its own.
    choices: choices.filter(({ id }) => id !== 'language'),
    ...(reading.isExport ? {} : questions[0]),
    suitsHangman: suitsHangman(words.map(({ word }) => word)),
    ...(file.withGrid && { grid: gridOf(reading, reasons, file.gridRows) }),
  }
}

function sortOut(
  entries: Entry[],
  admit: ReturnType<typeof admitter>,
): Pick<WordListPreview, 'words' | 'skipped'> & { reasons: Map<Row, Wording> } {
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
  const bare = withoutHeadingMarks(text.trim().replace(FILE_ENDING, ''))
  return tidyText([...bare.slice(0, TITLE_LENGTH * 2)].slice(0, TITLE_LENGTH).join(''))
}

/** Pasted words have no file name, and their first few tell one week's list from the next. */
function titleFrom(words: ListWord[]): string {
  const first = words.slice(0, WORDS_IN_A_TITLE).map(({ word }) => word)
  return asTitle(first.join(', ') + (words.length > first.length ? '…' : ''))
}
