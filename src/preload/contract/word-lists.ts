export const LIST_LIMITS = {
  fileBytes: 5 * 1024 * 1024,
  words: 50_000,
  wordLength: 60,
  clueLength: 500,
} as const

export interface ListWord {
  word: string
  clue?: string
  /** The name of a bundled picture. */
  picture?: string
  /** Present only once the spelling has been mended. Read it with `wordIdOf`. */
  id?: string
}

/** A word is known within its list by its first spelling, which every computer agrees on. */
export function wordIdOf({ id, word }: ListWord): string {
  return id ?? word
}

export interface SkippedLine {
  /** Counted from 1, as an editor or a spreadsheet shows it. */
  line: number
  reason: Wording
  /** What stood there, so that it can be mended. */
  text: string
  clue?: string
}

/** A doubt that the reader settled by itself, and that the user may settle otherwise. */
export interface ReadingChoice {
  id: string
  label: Wording
  chosen: string
  options: {
    value: string
    label: Wording
    /** A sheet or part that seems to hold remarks, not words. */
    isNotes?: boolean
  }[]
}

/** A guess that may well be wrong. */
export interface Question<Change = { choices: Record<string, string> }> {
  /** One sentence that names the doubt. */
  unsure: Wording
  /** Each settles it in one click. The first agrees with the guess. */
  answers: { label: Wording; change: Change }[]
}

/** The choice `separator` takes any text after this. */
export const TYPED_SEPARATOR = 'typed:'

/** What the user has marked in the grid. Rows are counted from 0, as `FileGrid.rows` has them. */
export interface GridMarks {
  /** Null says that there is none. */
  header?: number | null
  leftOut?: number[]
}

export interface GridRow {
  line: number
  cells: string[]
  use: 'read' | 'title' | 'header' | 'skipped' | 'left-out' | 'other-part'
  reason?: Wording
}

/** The rows of a file that hold anything. Columns are counted from 0. */
export interface FileGrid {
  rows: GridRow[]
  /** How many the file has, which is more than these where `gridRows` cuts them short. */
  length: number
  width: number
  words: number | 'all'
  clues?: number
}

export interface WordListFile {
  name: string
  bytes: Uint8Array
  /** Option values by `ReadingChoice.id`. The id `language` takes a language code. */
  choices?: Record<string, string>
  marks?: GridMarks
  withGrid?: boolean
  /** How many rows the grid is to have at most. */
  gridRows?: number
}

export interface WordListPreview extends Partial<Question> {
  words: ListWord[]
  skipped: SkippedLine[]
  /** A name for the list, from the file's own title or else its file name or its first words. */
  title: string
  language: string
  choices: ReadingChoice[]
  /** False for a script whose letters cannot be guessed one by one. */
  suitsHangman: boolean
  grid?: FileGrid
}

export interface WordListDraft {
  /** Absent for a new list. */
  id?: string
  name: string
  language: string
  words: ListWord[]
}

export interface WordListSummary {
  id: string
  name: string
  language: string
  size: number
}
