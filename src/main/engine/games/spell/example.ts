import { message } from '#catalogue/message'
import type { SpellView } from '#contract/games/spell'
import type { Example, ExampleWord } from '../../core/game'

/** The first answer leaves a letter out, to show what a slip looks like. */
export function example({ word }: ExampleWord): Example<SpellView> {
  return {
    setup: { mode: 'spell', list: 'example' },
    opening: message('spell.example.opening', { word }),
    nextMove({ guesses }) {
      const text = guesses === 0 ? [...word].toSpliced(2, 1).join('') : word
      const caption = message('spell.example.answer', { word: text })
      return { move: { type: 'guess', text }, caption }
    },
  }
}
