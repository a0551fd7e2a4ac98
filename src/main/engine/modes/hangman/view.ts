import type { HangmanView } from '#contract/modes/hangman'
import type { Key, Tile, WordTurn } from '#contract/words'
import { capital } from '../../words/alphabet/spelling'
import { sourceName } from '../../words/source'
import { canHint, missesOf, wasTried, type State, type Turn } from './rules'

export function isShown(state: State, key: string | null): boolean {
  return key === null || state.status === 'won' || wasTried(state, key)
}

function tilesOf(state: State): Tile[] {
  return state.cells.map(({ glyph, key }) => {
    if (isShown(state, key)) return { glyph, state: key === null ? 'given' : 'found' }
    return state.status === 'lost' ? { glyph, state: 'missed' } : { glyph: null, state: 'blank' }
  })
}

function keyOf(state: State, key: string): Key {
  const turn = state.turns.find(({ guess, whole }) => !whole && guess === key)
  const label = capital(key, state.puzzle.language)
  return { key, label, state: turn ? (turn.found > 0 ? 'hit' : 'miss') : 'unused' }
}

export function view(state: State): HangmanView {
  const { puzzle, status, turns } = state
  const over = status !== 'playing'
  const clueShown = over || puzzle.freeClue || state.clueTaken
  const shown = ({ guess, found }: Turn): WordTurn => ({
    guess: [...guess].map((key) => capital(key, puzzle.language)).join(''),
    found,
  })
  const dodges = turns.flatMap((turn) => (turn.dodge ? { ...shown(turn), ...turn.dodge } : []))
  // An evil keeper that was never asked anything never held a real word.
  const hasWord = !puzzle.evil || dodges.length > 0
  return {
    mode: 'hangman',
    status,
    subtitle: sourceName(puzzle),
    guesses: turns.length,
    lives: state.lostBy === 'repeat' ? 0 : puzzle.lives - missesOf(state),
    maxLives: puzzle.lives,
    pattern: state.cells.map(({ key, letter }) => (isShown(state, key) ? letter : null)),
    tiles: tilesOf(hasWord ? state : { ...state, status: 'playing' }),
    keys: state.keys.map((key) => keyOf(state, key)),
    history: turns.map(shown),
    language: puzzle.language,
    strict: puzzle.strict,
    evil: puzzle.evil,
    clueOnOffer: Boolean(puzzle.clue) && !clueShown,
    hintOnOffer: canHint(state),
    ...(clueShown && puzzle.clue && { clue: puzzle.clue }),
    ...(state.suggestion && { suggestion: state.suggestion }),
    ...(state.lostBy && { lostBy: state.lostBy }),
    ...(over && hasWord && { secret: state.word }),
    ...(over && puzzle.evil && { dodges }),
  }
}
