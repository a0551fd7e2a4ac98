/** The part of a language's dictionary.json that the game itself reads. */
interface Recipe {
  /** The lives in evil hangman, by word length. */
  evilLives: Readonly<Record<number, number>>
}

const RECIPES = new Map(
  Object.entries(
    import.meta.glob<Recipe>('../*/dictionary.json', { import: 'default', eager: true }),
  ).map(([file, recipe]) => [file.split('/')[1] ?? '', recipe]),
)

/** The languages in which the computer can guess, dodge and coach. */
export const DICTIONARY_LANGUAGES = [...RECIPES.keys()]

export function hasDictionary(language: string): boolean {
  return RECIPES.has(language)
}

/** By word length. Following the hint beats every keeper with two of these lives to spare. */
export function evilLives(language: string): Recipe['evilLives'] {
  return RECIPES.get(language)?.evilLives ?? {}
}
