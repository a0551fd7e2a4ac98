import { spell } from '../../words/alphabet/spelling'
import type { PlayedWord } from './coach/coach'
import type { Category, Knowledge } from '../../words/solver/knowledge'
import { sourceName } from '../../words/source'
import type { HangmanServices } from './jobs'
import type { State } from './rules'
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

/** Null if the source is gone, or no longer holds the word. */
async function categoryOf(
  { puzzle, cells }: State,
  services: HangmanServices,
): Promise<Category | null> {
  const { source, language } = puzzle
  // Spelling out a list of thousands is slow, and only words of this length can fit.
  const lengthOf = (word: string): number => word.replace(/\p{M}/gu, '').length
  const length = lengthOf(puzzle.word)
  const words = new Map(
    (await services.wordsFrom(source, language))
      .filter((word) => lengthOf(word) === length)
      .map((word) => [asKeys(spell(word, language)), word]),
  )
  return words.has(asKeys(cells)) ? { name: sourceName(puzzle), words } : null
}

export async function playedOf(state: State, services: HangmanServices): Promise<PlayedWord> {
  const { cells, puzzle, turns, clueTakenAt } = state
  const { language, lives, evil, source, caption } = puzzle
  const word = asKeys(cells)
  // A right whole-word guess is stored without the word's spaces and hyphens.
  const guesses = turns.map((turn) => (turn.whole && turn.found > 0 ? word : turn.guess))
  const category = await categoryOf(state, services)
  const fromStart = (puzzle.freeClue && puzzle.clue) || (puzzle.freePicture && puzzle.picture)
  return {
    language,
    word,
    lives,
    guesses,
    evil,
    cluedFrom: fromStart ? 0 : clueTakenAt,
    ...(category ? { category } : { unseenCategory: source.includes('/') || Boolean(caption) }),
  }
}
