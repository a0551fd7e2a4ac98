import type { Refusal } from '#contract/result'
import type {
  ListWord,
  ReadingChoice,
  SkippedLine,
  WordListDraft,
  WordListFile,
} from '#contract/word-lists'

/** A list while it is being looked over. It outlives its screen, so a detour loses nothing. */
export class ListDraft {
  id?: string
  name = $state('')
  language = $state('en')
  words = $state.raw<ListWord[]>([])
  skipped = $state.raw<SkippedLine[]>([])
  choices = $state.raw<ReadingChoice[]>([])
  /** Whether rows have been changed since the list was read. */
  edited = $state(false)
  #file?: WordListFile
  #saved = ''
  #readLanguage = ''

  static of({ id, name, language, words }: WordListDraft): ListDraft {
    const draft = Object.assign(new ListDraft(), { id, name, language, words })
    draft.#saved = `${language} ${name}`
    return draft
  }

  get unsaved(): boolean {
    return this.edited || this.#saved !== `${this.language} ${this.name}`
  }

  async read(file: WordListFile): Promise<Refusal | null> {
    const preview = await window.guesswork.previewWordList(file)
    if (!preview.ok) return preview.error
    const { title, language, words, skipped, choices } = preview.value
    Object.assign(this, {
      name: this.name || title,
      language,
      words,
      skipped,
      choices,
      edited: false,
    })
    this.#file = file
    this.#readLanguage = language
    return null
  }

  /** Reads the file again, with one doubt settled another way. */
  async choose(id: string, value: string): Promise<Refusal | null> {
    if (!this.#file) return null
    const choices = { ...this.#file.choices, [id]: value }
    if (this.language !== this.#readLanguage) choices.language = this.language
    return this.read({ ...this.#file, choices })
  }

  setWords(words: ListWord[]): void {
    this.words = words
    this.edited = true
  }

  finished(): WordListDraft {
    const words = this.words.filter(({ word, clue }) => word.trim() !== '' || clue?.trim())
    return { id: this.id, name: this.name, language: this.language, words }
  }
}
