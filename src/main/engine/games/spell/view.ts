import type { SpellView } from '#contract/games/spell'
import { graphemes, hasLetter, lowerCase } from '../../words/alphabet/letters'
import { directionOf } from '../../words/alphabet/scripts'
import { withBlanks } from '../../words/blanks'
import { markSpelling } from '../../words/marking'
import { sourceName } from '../../words/source'
import { keysFor } from './keys'
import { isCopying, stepOf, type State } from './rules'

/** What there is to go on, besides the sound of the word. */
function scaffolding(state: State): Partial<SpellView> {
  const { word, language, gaps, scrambled } = state.puzzle
  const { key = { spellings: [lowerCase(word, language)], exact: false } } = state.puzzle
  const slip = state.slips.at(-1)
  if (slip) {
    const marks = markSpelling(slip, key, language)
    return { model: marks.map(({ wanted }) => wanted).join(''), slip: marks }
  }
  if (isCopying(state)) return { model: word }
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
  const { puzzle, status, slips, hints, cue } = state
  const { word, clue, language, key } = puzzle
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
    keys: keysFor(language, puzzle.extraKeys),
    clean: status === 'won' && slips.length + hints === 0,
    cue,
    hintOnOffer: playing && !isCopying(state),
    ...(clue && { clue: withBlanks(clue, word, ...(key?.spellings ?? [])) }),
    ...(playing ? { say: word, ...scaffolding(state) } : { secret: word }),
  }
}
