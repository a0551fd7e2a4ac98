import { message } from '#catalogue/message'
import type { HangmanView } from '#contract/games/hangman'
import type { Key, Tile, WordTurn } from '#contract/words'
import { graphemes, upperCase } from '../../words/alphabet/letters'
import { directionOf } from '../../words/alphabet/scripts'
import { spell } from '../../words/alphabet/spelling'
import { withBlanks } from '../../words/blanks'
import { sourceName } from '../../words/source'
import { keysOfCells } from './read-guess'
import { hiddenKeys, isCategoryKept, missesOf, wasTried, type State, type Turn } from './rules'
import { clueCost } from './score'

const MISSES_BEFORE_HELP = 2

export function isShown(state: State, key: string | null): boolean {
  return key === null || state.status === 'won' || wasTried(state, key)
}

export function picture({ puzzle, status }: State): string | undefined {
  return puzzle.freePicture || status !== 'playing' ? puzzle.picture : undefined
}

function cellsOnShow({ cells, puzzle, status, word }: State): State['cells'] {
  // The keeper may yet swap its word for one with other accents.
  if (puzzle.evil && status === 'playing')
    return spell(keysOfCells(cells).join(''), puzzle.language)
  if (!puzzle.offeredKeys) return cells
  // A beginner sees the word as a book prints it.
  return cells.map((cell, at) => ({ ...cell, glyph: graphemes(word)[at] ?? cell.glyph }))
}

/** A key or a whole word, as the board shows it. */
export function labelOf({ puzzle }: State, keys: string): string {
  return puzzle.offeredKeys
    ? keys
    : [...keys].map((key) => upperCase(key, puzzle.language)).join('')
}

function tilesOf(state: State): Tile[] {
  return cellsOnShow(state).map(({ glyph, key }) => {
    if (isShown(state, key)) return { glyph, state: key === null ? 'given' : 'found' }
    return state.status === 'lost' ? { glyph, state: 'missed' } : { glyph: null, state: 'blank' }
  })
}

function keyOf(state: State, key: string): Key {
  const turn = state.turns.find(({ guess, whole }) => !whole && guess === key)
  const label = labelOf(state, key)
  return { key, label, state: turn ? (turn.found > 0 ? 'hit' : 'miss') : 'unused' }
}

/** A beginner who keeps missing is shown the next letter without asking. */
function suggestionOf(state: State): string | undefined {
  const { puzzle, status, turns, suggestion } = state
  const misses = turns.slice(-MISSES_BEFORE_HELP).filter(({ found }) => found === 0)
  const isStuck = puzzle.spoken && status === 'playing' && misses.length === MISSES_BEFORE_HELP
  return isStuck ? hiddenKeys(state)[0] : suggestion
}

export function view(state: State): HangmanView {
  const { puzzle, status, turns } = state
  const over = status !== 'playing'
  const suggestion = suggestionOf(state)
  const clueShown = over || puzzle.freeClue || state.clueTakenAt !== undefined
  const shown = ({ guess, found }: Turn): WordTurn => ({
    guess: labelOf(state, guess),
    found,
  })
  const dodges = turns.flatMap((turn) => (turn.dodge ? { ...shown(turn), ...turn.dodge } : []))
  // An evil keeper that was never asked anything never held a real word.
  const hasWord = !puzzle.evil || dodges.length > 0
  return {
    mode: 'hangman',
    status,
    subtitle: isCategoryKept(state) ? message('hangman.category-kept') : sourceName(puzzle),
    guesses: turns.length,
    lives: state.lostBy === 'repeat' ? 0 : puzzle.lives - missesOf(state),
    maxLives: puzzle.lives,
    pattern: cellsOnShow(state).map(({ key, letter }) => (isShown(state, key) ? letter : null)),
    tiles: tilesOf(hasWord ? state : { ...state, status: 'playing' }),
    keys: state.keys.map((key) => keyOf(state, key)),
    history: turns.map(shown),
    language: puzzle.language,
    direction: directionOf(puzzle.word),
    beginner: Boolean(puzzle.offeredKeys),
    strict: puzzle.strict,
    evil: puzzle.evil,
    clueOnOffer: Boolean(puzzle.clue) && !clueShown,
    clueCost: clueCost(puzzle),
    hintOnOffer: true,
    ...(clueShown &&
      puzzle.clue && { clue: over ? puzzle.clue : withBlanks(puzzle.clue, puzzle.word) }),
    ...(puzzle.spoken && !over && { say: puzzle.word }),
    ...(suggestion && { suggestion }),
    ...(isCategoryKept(state) && { categoryOnOffer: true }),
    ...(state.lostBy && { lostBy: state.lostBy }),
    ...(over && hasWord && { secret: state.word }),
    ...(over && puzzle.evil && { dodges }),
  }
}
