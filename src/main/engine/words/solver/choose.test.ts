import fc from 'fast-check'
import { expect, test } from 'vitest'
import { loadLexicon } from '../../../languages/dictionary/lexicon'
import { chooseLetter } from './choose'
import { afterGuess, firstKnowledge, type Knowledge } from './knowledge'
import { playAll } from './self-play'
import { smallPools, winsByLetter } from './testing/brute-force'
import { lexiconOf } from './testing/players'

const lexicon = loadLexicon()

function knowing(board: string, missed = '', wrongWords: string[] = []): Knowledge {
  const pattern = [...board].map((known) => (known === '_' ? null : known))
  return { pattern, missed: [...missed], wrongWords, lives: 6 - missed.length }
}

test('wins as many games as any strategy could on small pools', () => {
  fc.assert(
    fc.property(smallPools(20), fc.integer({ min: 1, max: 3 }), (words, lives) => {
      const pool = lexiconOf(words)
      const results = playAll(words, lives, (turn) => chooseLetter(pool, turn.knowledge).letter)
      const won = [...results.values()].filter((left) => left > 0).length
      expect(won).toBe(Math.max(...winsByLetter(words, lives, () => 1).values()))
    }),
    { seed: 4 },
  )
})

test('counts only the words of which every answer is true', () => {
  const pool = lexiconOf(['bat', 'cat', 'hat', 'tat', 'cot', 'cart'])
  expect(chooseLetter(pool, knowing('_at')).fits).toBe(3)
  expect(chooseLetter(pool, knowing('_at', 'b', ['hat']))).toEqual({ letter: 'c', fits: 1 })
})

test('bets its last life on the commoner word', () => {
  const pool = lexiconOf(['bat', 'vat'], { weightOf: (word) => (word === 'vat' ? 9 : 1) })
  expect(chooseLetter(pool, knowing('_at', 'eious')).letter).toBe('v')
})

test('goes by spelling when no word fits', () => {
  expect(chooseLetter(lexicon, knowing('zorbli_g'))).toEqual({ letter: 'n', fits: 0 })
})

test('asks a new letter on every turn, whatever the word', () => {
  const gibberish = fc.stringMatching(/^[a-z]{3,20}$/, { size: 'max' })
  const real = fc.nat(lexicon.words.length - 1).map((index) => lexicon.words[index] ?? '')
  fc.assert(
    fc.property(fc.oneof(gibberish, real), (word) => {
      let knowledge = firstKnowledge(word, 6)
      while (knowledge.lives > 0 && knowledge.pattern.includes(null)) {
        const { letter } = chooseLetter(lexicon, knowledge)
        expect(letter).toMatch(/^[a-z]$/)
        expect([...knowledge.pattern, ...knowledge.missed]).not.toContain(letter)
        knowledge = afterGuess(knowledge, letter, word)
      }
    }),
    { seed: 5, examples: [['q'.repeat(20)], ['zzz']] },
  )
})
