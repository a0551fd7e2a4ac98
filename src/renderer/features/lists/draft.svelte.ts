import { SvelteMap, SvelteSet } from 'svelte/reactivity'
import type { Refusal } from '#contract/result'
import {
  wordIdOf,
  type ListWord,
  type Question,
  type SkippedLine,
  type WordListDraft,
} from '#contract/word-lists'
import { app, bridge } from '../../state/app.svelte'
import { visit } from '../../state/navigation.svelte'
import { FileReading, type Change } from './file/reading.svelte'

declare module '../../state/navigation.svelte' {
  interface ScreenProps {
    editor: { draft: ListDraft }
  }
}

/** The drafts that were left by a shortcut or a menu, without being saved or given up. */
export const waitingDrafts = new SvelteSet<ListDraft>()

/** It takes the PIN, since a pupil may have sat down since the teacher left. */
export async function carryOn(draft: ListDraft): Promise<void> {
  if ((await bridge.askForAdult()).ok) visit({ name: 'editor', draft })
}

/** The draft in the editor. */
export const openDrafts = new SvelteSet<ListDraft>()

const anyUnsaved = $derived([...openDrafts, ...waitingDrafts].some((draft) => draft.unsaved))
$effect.root(() => {
  $effect(() => void bridge.markListDrafts(anyUnsaved ? 'unsaved' : 'saved'))
})

const pastedBy = new SvelteMap<string, string>()

/** Kept until its list is saved, so that going back finds it as it was. Other players do not see it. */
export const pasted = {
  get text(): string {
    return pastedBy.get(app.player.id) ?? ''
  },
  set text(text: string) {
    pastedBy.set(app.player.id, text)
  },
}

interface DraftWord extends ListWord {
  /** As it stands in the saved list. */
  saved?: ListWord
  /** It has been typed over, and is still the same word. */
  isMended?: boolean
}

export function isChanged({ word, saved }: DraftWord): boolean {
  return saved !== undefined && word.trim() !== '' && word.trim() !== saved.word
}

/** A list while it is being looked over. It outlives its screen, so a detour loses nothing. */
export class ListDraft {
  id?: string
  reading?: FileReading
  /** For a list that is made to be handed on, and not to be played at once. */
  onsaved?: (ids: string[]) => Promise<void>
  name = $state('')
  language = $state('en')
  words = $state.raw<DraftWord[]>([])
  skipped = $state.raw<SkippedLine[]>([])
  /** Whether words have been changed since the list was read. */
  edited = $state(false)
  /** The name and language that it came with. */
  #given = { name: '', language: 'en' }

  constructor(source: WordListDraft | FileReading, onsaved?: ListDraft['onsaved']) {
    this.onsaved = onsaved
    if (source instanceof FileReading) {
      this.reading = source
      this.#follow(source)
    } else {
      Object.assign(this, source)
      if (source.id) this.words = source.words.map((saved) => ({ ...saved, saved }))
      this.#given = source
    }
  }

  get unsaved(): boolean {
    const { name, language } = this.#given
    return !this.id || this.edited || this.name !== name || this.language !== language
  }

  /** Reading the file again would undo edits, and a language that the user has set needs no guess. */
  get question(): Partial<Question> {
    const { unsure, answers } = this.reading?.preview ?? {}
    const isOverruled =
      answers?.[0]?.change.choices.language && this.language !== this.#given.language
    return this.edited || isOverruled ? {} : { unsure, answers }
  }

  async reread(change: Change): Promise<Refusal | null> {
    if (!this.reading) return null
    const refusal = await this.reading.change(change)
    if (!refusal) this.#follow(this.reading)
    return refusal
  }

  /** A name or language that the user has set stays. */
  #follow({ preview: { title, language, words, skipped } }: FileReading): void {
    if (this.name === this.#given.name) this.name = title
    if (this.language === this.#given.language) this.language = language
    this.#given = { name: title, language }
    Object.assign(this, { words, skipped, edited: false })
  }

  setWords(words: DraftWord[]): void {
    this.words = words
    this.edited = true
  }

  setWord(at: number, changes: Partial<DraftWord>): void {
    const entry = this.words[at]
    if (entry) this.setWords(this.words.with(at, { ...entry, ...changes }))
  }

  /** A word that was typed over claims the old one's id only if it is said to be the same. */
  finished(): WordListDraft {
    const words = this.words
      .filter(({ word, clue }) => word.trim() !== '' || clue?.trim())
      .map(({ saved, isMended, word, clue, picture }) => ({
        word,
        clue,
        picture,
        id: saved && (isMended || word === saved.word) ? wordIdOf(saved) : undefined,
      }))
    return { id: this.id, name: this.name, language: this.language, words }
  }
}
