import { message } from '#catalogue/message'
import type { HangmanView } from '#contract/games/hangman'
import type { Example, ExampleWord } from '../../core/game'
import { spell } from '../../words/alphabet/spelling'

/** The second and the fourth guess miss, to show what a miss costs. */
const MISSES_AT = [1, 3]

export function example({ word, language }: ExampleWord): Example<HangmanView> {
  const inWord = new Set(spell(word, language).map(({ key }) => key))
  return {
    setup: { mode: 'hangman', language, difficulty: 'medium' },
    opening: message('example.my-word'),
    nextMove({ keys, guesses }) {
      const misses = MISSES_AT.includes(guesses)
      const chosen = keys.find(({ key, state }) => state === 'unused' && inWord.has(key) !== misses)
      if (!chosen) throw new Error('The example has run out of letters.')
      const caption = message('example.guess-letter', { letter: chosen.label })
      return { move: { type: 'guess', text: chosen.key }, caption }
    },
  }
}
