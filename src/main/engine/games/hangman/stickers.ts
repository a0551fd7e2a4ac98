import type { WordStickers } from '../../core/collection'
import { options } from './options'
import { keysOfCells } from './read-guess'
import { isHinted, missesOf, type State } from './rules'

/** A win that keys pressed at random would match more often than this is put down to luck. */
const MOST_LUCK = 1 / 20

/** The chance that keys in a random order find all of a word's own with no more misses than these. */
export function chanceOfLuck(own: number, keys: number, misses: number): number {
  let chance = 1
  for (let found = 0; found < own; found++) chance *= (own + misses - found) / (keys - found)
  return chance
}

export function ownKeys({ cells }: Pick<State, 'cells'>): string[] {
  return [...new Set(keysOfCells(cells))]
}

/** Whether the first or the last keys of a row are just these. */
export function isAtAnEnd(keys: string[], row: string[]): boolean {
  return [row.slice(0, keys.length), row.slice(-keys.length)].some((end) =>
    end.every((key) => keys.includes(key)),
  )
}

/** A beginner, who is told the word, has to get it right first time. */
export function isFoundByThinking(state: State): boolean {
  const { status, keys, turns, puzzle } = state
  const misses = missesOf(state)
  const pressed = turns.map(({ guess }) => guess)
  if (status !== 'won' || isHinted(state) || (puzzle.offeredKeys && misses > 0)) return false
  return (
    !isAtAnEnd(pressed, keys) &&
    chanceOfLuck(ownKeys(state).length, keys.length, misses) <= MOST_LUCK
  )
}

export const wordStickers: WordStickers<'hangman', State> = {
  found(state) {
    const { picture, word, language } = state.puzzle
    return picture && isFoundByThinking(state) ? { picture, word, language } : undefined
  },
  // Only the rising challenge goes through all the words of a category.
  setup: (settings, words) =>
    options({ ...settings, words, difficulty: 'rising', pictures: true, evil: false }).setup,
}
