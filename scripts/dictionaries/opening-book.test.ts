import { expect, test } from 'vitest'
import { openingKey } from '../../src/main/engine/games/think-word/guesser/choose'
import { firstKnowledge } from '../../src/main/engine/words/solver/knowledge'
import { loadLexicon } from '../../src/main/languages/dictionary/lexicon'
import { collectOpenings, fingerprint, searchOpening } from './opening-book'
import openings from '../../src/main/languages/en/openings.json'

// If any of these fails, run: npm run openings

const lexicon = await loadLexicon('en')

test('the openings were computed from this dictionary', () => {
  expect(openings.fingerprint).toBe(fingerprint(lexicon))
})

test('they cover exactly the large positions that they lead to', () => {
  const reached = collectOpenings(lexicon, (knowledge) => {
    expect(lexicon.openings).toHaveProperty([openingKey(knowledge)])
    return lexicon.openings[openingKey(knowledge)] ?? ''
  })
  expect(reached).toEqual(openings.letters)
})

test.each([3, 4, 5, 6])('the search still finds the first letter for length %i', (length) => {
  const knowledge = firstKnowledge('a'.repeat(length), 6, 'en')
  expect(searchOpening(lexicon, knowledge)).toBe(lexicon.openings[openingKey(knowledge)])
})
