import { describe, expect, test } from 'vitest'
import { loadLexicon } from '../../../languages/dictionary/lexicon'
import { seededRandom, shuffled } from '../../random'
import { hintLetter } from '../coach/coach'
import { dodge } from './evil'
import { EVIL_LIVES } from './evil-lives'
import { afterGuess, firstKnowledge } from './knowledge'
import { playAll } from './self-play'
import { lexiconOf } from './testing/players'

const lexicon = await loadLexicon('en')

describe.each(Object.entries(EVIL_LIVES))('with %s letters and %i lives', (key, lives) => {
  const length = Number(key)

  // The hint depends only on the answers, and any keeper's answers are those of some pool word.
  // So beating every word beats every keeper.
  test('following the hint beats every keeper, with two lives to spare', () => {
    const { words } = lexicon.showableIndex(length)
    const results = playAll(words, lives, 'en', (turn) => hintLetter(lexicon, turn.knowledge, true))
    expect(results.size).toBe(words.length)
    expect(Math.min(...results.values())).toBe(1 + 2)
  })

  test('every answer stays true of a family-safe word', () => {
    const random = seededRandom(length)
    for (let round = 0; round < 10; round++) {
      const start = firstKnowledge('a'.repeat(length), 26, 'en')
      const guesses: string[] = []
      let knowledge = start
      for (const letter of shuffled([...'abcdefghijklmnopqrstuvwxyz'], random)) {
        const { word, positions, fits } = dodge(lexicon, knowledge, letter, random(100))
        guesses.push(letter)
        knowledge = afterGuess(knowledge, letter, word)
        expect(guesses.reduce((known, guess) => afterGuess(known, guess, word), start)).toEqual(
          knowledge,
        )
        expect(positions).toEqual([...word].flatMap((own, place) => (own === letter ? place : [])))
        expect(lexicon.showable.has(word)).toBe(true)
        expect(fits).toBeGreaterThan(0)
      }
    }
  })
})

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
