import fc from 'fast-check'
import { expect, test } from 'vitest'
import { loadLexicon } from '../../../../languages/dictionary/lexicon'
import { chooseLetter } from './choose'
import { afterGuess, firstKnowledge, type Knowledge } from '../../../words/solver/knowledge'
import { lexiconFrom } from '../../../words/solver/lexicon'
import { playAll } from '../../../words/solver/self-play'
import { smallPools, winsByLetter } from '../../../words/solver/testing/brute-force'
import { lexiconOf } from '../../../words/solver/testing/lexicons'

const lexicon = await loadLexicon('en')

function knowing(board: string, missed = '', wrongWords: string[] = []): Knowledge {
  const pattern = [...board].map((known) => (known === '_' ? null : known))
  return { language: 'en', pattern, missed: [...missed], wrongWords, lives: 6 - missed.length }
}

test('wins as many games as any strategy could on small pools', () => {
  fc.assert(
    fc.property(smallPools(20), fc.integer({ min: 1, max: 3 }), (words, lives) => {
      const pool = lexiconOf(words)
      const results = playAll(
        words,
        lives,
        'en',
        (turn) => chooseLetter(pool, turn.knowledge).letter,
      )
      const won = [...results.values()].filter((left) => left > 0).length
      expect(won).toBe(Math.max(...winsByLetter(words, lives, () => 1).values()))
    }),
    { seed: 4 },
  )
})

test('tells apart letters beyond the thirty-second', () => {
  const words = ['żaba', 'źaba', 'zaba', 'łaba', 'baba']
  const pool = lexiconFrom(words, 'pl')
  const results = playAll(words, 6, 'pl', (turn) => chooseLetter(pool, turn.knowledge).letter)
  expect([...results.values()].toSorted()).toEqual([3, 4, 5, 6, 6])
})

test('holds words as their keys, phrases included', () => {
  const pool = lexiconFrom(['élève', 'île-x', 'étage'], 'fr')
  const fits = (board: string): number => chooseLetter(pool, knowing(board)).fits
  expect([fits('_____'), fits('e_e_e'), fits('___-_')]).toEqual([2, 1, 1])
  expect(pool.showable.get('eleve')).toBe('élève')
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

test.each(['jazz', 'zzzz', 'fuzz', 'kix'])('finds %s once it remembers losing to it', (word) => {
  const livesLeft = (remembered: string[]): number | undefined =>
    playAll(
      [word],
      6,
      'en',
      (turn) => chooseLetter(lexicon, turn.knowledge, remembered).letter,
    ).get(word)
  expect(livesLeft([])).toBe(0)
  expect(livesLeft([word, 'other'])).toBeGreaterThan(0)
})

test('goes by spelling when no word fits', () => {
  expect(chooseLetter(lexicon, knowing('zorbli_g'))).toEqual({ letter: 'n', fits: 0 })
})

test('asks a new letter on every turn, whatever the word', () => {
  const gibberish = fc.stringMatching(/^[a-z]{3,20}$/, { size: 'max' })
  const real = fc.nat(lexicon.words.length - 1).map((index) => lexicon.words[index] ?? '')
  fc.assert(
    fc.property(fc.oneof(gibberish, real), (word) => {
      let knowledge = firstKnowledge(word, 6, 'en')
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
