import { message } from '#catalogue/message'
import type { FiveLettersView } from '#contract/games/five-letters'
import type { Example, ExampleWord } from '../../core/game'

/** The first try finds a letter that goes elsewhere, and the second has one of them twice. */
const ENGLISH = ['house', 'green', 'tiger']
const ROUNDS: Record<string, string[]> = {
  de: ['sonne', 'regen', 'tiger'],
  es: ['suelo', 'verde', 'tigre'],
  fr: ['fleur', 'verre', 'tigre'],
  it: ['festa', 'verde', 'tigre'],
  pl: ['kubek', 'rower', 'zebra'],
  pt: ['festa', 'verde', 'tigre'],
  ru: ['парус', 'берег', 'зебра'],
}

export function example({ language }: ExampleWord): Example<FiveLettersView> {
  const [first = '', second = '', word = ''] = ROUNDS[language] ?? ENGLISH
  const moves = [
    { text: first, caption: message('five-letters.example.first', { word: first }) },
    { text: second, caption: message('five-letters.example.doubled', { word: second }) },
  ]
  const last = { text: word, caption: message('five-letters.example.last', { word }) }
  return {
    setup: { mode: 'five-letters', language: language in ROUNDS ? language : 'en', word },
    opening: message('five-letters.example.opening'),
    nextMove({ guesses }) {
      const { text, caption } = moves[guesses] ?? last
      return { move: { type: 'guess', text }, caption }
    },
  }
}
