import { message } from '#catalogue/message'
import type { ThinkWordView } from '#contract/games/think-word'
import type { Example, ExampleWord } from '../../core/game'
import { spell } from '../../words/alphabet/spelling'

export function example({ word, language }: ExampleWord): Example<ThinkWordView> {
  const keys = spell(word, language).map(({ key }) => key)
  return {
    setup: { mode: 'think-word', length: keys.length, language },
    opening: message('example.your-word', { word }),
    nextMove({ question, asked }) {
      const positions = keys.flatMap((key, place) => (key === question ? place : []))
      const letter = asked?.label ?? ''
      const id = positions.length > 0 ? 'example.present' : 'example.absent'
      return { move: { type: 'positions', positions }, caption: message(id, { word, letter }) }
    },
  }
}
