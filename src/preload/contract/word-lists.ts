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
  label: string
  chosen: string
  options: { value: string; label: string }[]
}

export interface WordListFile {
  name: string
  bytes: Uint8Array
  /** Option values by `ReadingChoice.id`. The id `language` takes a language code. */
  choices?: Record<string, string>
}

export interface WordListPreview {
  words: ListWord[]
  skipped: SkippedLine[]
  /** A name for the list, from the file's own title or else its file name. */
  title: string
  language: string
  choices: ReadingChoice[]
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
