import { keysOf } from '../../words/alphabet/spelling'
import { completingKeys, type Category, type Knowledge } from '../../words/solver/knowledge'
import { sourceName } from '../../words/source'
import type { PlayedWord } from './coach/coach'
import type { HangmanServices } from './jobs'
import { stateBefore, type State } from './rules'
import { isShown } from './view'

// A round as the solver and the coach take it: words as their keys, one character for each tile.

function asKeys(cells: State['cells']): string {
  return cells.map(({ key, letter }) => key ?? letter).join('')
}

/** False where a tile or a key takes several characters, as in Hindi or an emoji. */
export function isPlainlySpelled({ cells }: State): boolean {
  return cells.every(({ key, letter }) => {
    const character = key ?? letter
    return character.length === 1 && /\p{L}/u.test(character) === (key !== null)
  })
}

/** What the board shows, which is all that the evil keeper needs. */
export function knowledgeOf(state: State): Knowledge {
  const misses = state.turns.filter((turn) => turn.found === 0)
  return {
    language: state.puzzle.language,
    pattern: state.cells.map(({ key, letter }) => (isShown(state, key) ? (key ?? letter) : null)),
    missed: misses.filter((turn) => !turn.whole).map((turn) => turn.guess),
    wrongWords: misses.filter((turn) => turn.whole).map((turn) => turn.guess),
    lives: state.puzzle.lives - misses.length,
  }
}

/** The words that the review leaves out. The secret may be one, as a daily is the same for all. */
export async function foreignTo(
  { puzzle, word }: State,
  services: HangmanServices,
): Promise<Set<string>> {
  // A person's own list holds what it holds.
  if (puzzle.source.startsWith('list/')) return new Set()
  const words = await services.otherVariety(puzzle.language)
  return new Set(words.filter((other) => other !== word))
}

/** Null if the source is gone, or no longer holds the word. */
async function categoryOf(state: State, services: HangmanServices): Promise<Category | null> {
  const { puzzle, cells } = state
  const { source, language } = puzzle
  // Spelling out a list of thousands is slow, and only words of this length can fit.
  const lengthOf = (word: string): number => word.replace(/\p{M}/gu, '').length
  const length = lengthOf(puzzle.word)
  const foreign = await foreignTo(state, services)
  const words = new Map(
    (await services.wordsFrom(source, language))
      .filter((word) => lengthOf(word) === length && !foreign.has(word))
      .map((word) => [keysOf(word, language), word]),
  )
  return words.has(asKeys(cells)) ? { name: sourceName(puzzle), words } : null
}

export async function playedOf(state: State, services: HangmanServices): Promise<PlayedWord> {
  const { cells, puzzle, turns, clueTakenAt, categoryFrom } = state
  const { language, lives, evil, source, caption } = puzzle
  const word = asKeys(cells)
  // A right whole-word guess is stored without the word's spaces and hyphens.
  const guesses = turns.map((turn) => (turn.whole && turn.found > 0 ? word : turn.guess))
  const category = await categoryOf(state, services)
  const pictured = Boolean(puzzle.freePicture && puzzle.picture)
  const fromStart = pictured || (puzzle.freeClue && puzzle.clue)
  // The evil keeper holds no barred word, so no key can complete one.
  const unfit = Array.from({ length: evil ? 0 : turns.length + 1 }, (_, step) =>
    completingKeys(knowledgeOf(stateBefore(state, step)), services.barred(language)),
  )
  return {
    language,
    word,
    lives,
    guesses,
    evil,
    pictured,
    unfit,
    categoryFrom,
    cluedFrom: fromStart ? 0 : clueTakenAt,
    ...(category ? { category } : { unseenCategory: source.includes('/') || Boolean(caption) }),
  }
}
