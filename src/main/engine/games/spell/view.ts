import type { SpellView } from '#contract/games/spell'
import { BLANK } from '#contract/progress'
import { alphabetOf } from '../../words/alphabet/alphabets'
import { graphemes, hasLetter } from '../../words/alphabet/letters'
import { directionOf } from '../../words/alphabet/scripts'
import { sourceName } from '../../words/source'
import { align } from './alignment'
import { isCopying, stepOf, type State } from './rules'

/** A word this long shows through even in a longer one, as "jump" does in "jumping". */
const TELLING_LENGTH = 4

/** Teachers write example sentences with the word in them. */
export function withBlanks(clue: string, word: string): string {
  const escaped = word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
  const end = word.length < TELLING_LENGTH ? '(?![\\p{L}\\p{M}])' : ''
  const itself = new RegExp(`(?<![\\p{L}\\p{M}])${escaped}${end}|_{2,}`, 'giu')
  return clue.normalize('NFC').replaceAll(itself, BLANK)
}

/** What there is to go on, besides the sound of the word. */
function scaffolding(state: State): Partial<SpellView> {
  const { word, language, gaps, scrambled } = state.puzzle
  const slip = state.slips.at(-1)
  if (isCopying(state)) return { model: word, ...(slip && { slip: align(slip, word, language) }) }
  const letters = graphemes(word)
  switch (stepOf(state)) {
    case 'unscramble':
      return { scrambled, pattern: letters.map((letter) => (hasLetter(letter) ? null : letter)) }
    case 'gaps':
      return { pattern: letters.map((letter, place) => (gaps.includes(place) ? null : letter)) }
    default:
      return {}
  }
}

export function view(state: State): SpellView {
  const { puzzle, status, slips, hints } = state
  const { word, clue, language } = puzzle
  const playing = status === 'playing'
  return {
    mode: 'spell',
    status,
    subtitle: sourceName(puzzle),
    guesses: slips.length + Number(status === 'won'),
    lives: null,
    maxLives: null,
    step: stepOf(state) ?? 'unscramble',
    language,
    direction: directionOf(word),
    keys: [...(alphabetOf(language).keys + puzzle.extraKeys)].map((key) => ({
      key,
      label: key,
      state: 'unused',
    })),
    clean: status === 'won' && slips.length + hints === 0,
    hintOnOffer: playing && !isCopying(state),
    ...(clue && { clue: withBlanks(clue, word) }),
    ...(playing ? { say: word, ...scaffolding(state) } : { secret: word }),
  }
}
