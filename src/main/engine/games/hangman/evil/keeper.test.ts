import { expect, test } from 'vitest'
import { loadLexicon } from '../../../../languages/dictionary/lexicon'
import { dodge } from './keeper'
import { afterGuess, firstKnowledge } from '../../../words/solver/knowledge'
import { lexiconOf } from '../../../words/solver/testing/lexicons'

const lexicon = await loadLexicon('en')

test('keeps the words that cost most lives, not the most words', () => {
  const pool = lexiconOf(['bat', 'cat', 'hat', 'dog', 'god', 'odd', 'goo'])
  expect(dodge(pool, firstKnowledge('cat', 6, 'en'), 't', 0)).toMatchObject({
    positions: [2],
    fits: 3,
  })
})

test('concedes a whole word only when no other is left', () => {
  const pool = lexiconOf(['bat', 'cat'])
  const start = firstKnowledge('cat', 6, 'en')
  expect(dodge(pool, start, 'cat', 0)).toMatchObject({ positions: [], word: 'bat', fits: 1 })
  const cornered = afterGuess(start, 'cat', 'bat')
  expect(dodge(pool, cornered, 'rat', 0)).toMatchObject({ positions: [], word: 'bat', fits: 1 })
  expect(dodge(pool, cornered, 'bat', 0)).toMatchObject({
    positions: [0, 1, 2],
    word: 'bat',
    fits: 1,
  })
})

test('the salt varies the word but not the answer', () => {
  const dodges = [1, 2, 3, 4].map((salt) =>
    dodge(lexicon, firstKnowledge('apple', 9, 'en'), 'e', salt),
  )
  expect(new Set(dodges.map(({ word }) => word)).size).toBeGreaterThan(1)
  expect(new Set(dodges.map(({ positions, fits }) => `${positions} ${fits}`)).size).toBe(1)
})

test('it changes its word only when it has to', () => {
  const after = (guess) => dodge(lexicon, firstKnowledge('apple', 9, 'en'), guess, 1, 'house').word
  expect(after('z')).toBe('house')
  expect(after('house')).not.toBe('house')
})
