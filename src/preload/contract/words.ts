export const DIFFICULTIES = ['rising', 'easy', 'medium', 'hard'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

/** British and American English. */
export const VARIETIES = ['GB', 'US'] as const
export type Variety = (typeof VARIETIES)[number]

/** A language has built-in words in some or all of these. */
export const CATEGORY_IDS = [
  'animals',
  'home',
  'birds',
  'bugs',
  'clothes',
  'fairy-tales',
  'feelings',
  'food-and-drink',
  'fruit-and-vegetables',
  'kitchen',
  'jobs',
  'music',
  'nature',
  'buildings',
  'plants',
  'school',
  'sea-life',
  'space',
  'sports',
  'body',
  'tools',
  'toys-and-games',
  'transport',
  'weather',
] as const
export type CategoryId = (typeof CATEGORY_IDS)[number]

export function isCategory(id: string | undefined): id is CategoryId {
  return CATEGORY_IDS.some((known) => known === id)
}

export interface Tile {
  /** Null for a blank. */
  glyph: string | null
  state: 'blank' | 'given' | 'found' | 'missed'
}

export interface Key {
  key: string
  label: string
  /** A game that marks places tells its hits apart, as `here` and `elsewhere`. */
  state: 'unused' | 'hit' | 'miss' | 'here' | 'elsewhere'
}

export interface WordTurn {
  /** As shown: a capital letter or a whole word. */
  guess: string
  /** How many blanks it filled. */
  found: number
}
