/** By word length. */
type Lives = Readonly<Record<number, number>>

// Every dictionary comes with this small file, so it also tells which languages have one.
const EVIL_LIVES = new Map(
  Object.entries(
    import.meta.glob<Lives>('../*/evil-lives.json', { import: 'default', eager: true }),
  ).map(([file, lives]) => [file.split('/')[1] ?? '', lives]),
)

/** The languages in which the computer can guess, dodge and coach. */
export const DICTIONARY_LANGUAGES = [...EVIL_LIVES.keys()]

export function hasDictionary(language: string): boolean {
  return EVIL_LIVES.has(language)
}

/** Following the hint beats every keeper with at least two of these lives to spare. */
export function evilLives(language: string): Lives {
  return EVIL_LIVES.get(language) ?? {}
}
