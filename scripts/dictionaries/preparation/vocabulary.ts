/** What a dictionary package knows, whatever its format. Words are asked for in lower case. */
export interface Vocabulary {
  /** The forms that are looked up in a dictionary, such as the singular of a noun. */
  headwords: ReadonlySet<string>
  /** How a real word is written, which may be with a capital. Undefined for any other. */
  spellingOf(word: string): string | undefined
  /** The headwords of which this is a form. */
  stemsOf(word: string): string[]
}
