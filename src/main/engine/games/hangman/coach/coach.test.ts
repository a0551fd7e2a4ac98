import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { loadLexicon } from '../../../../languages/dictionary/lexicon'
import { loadPack } from '../../../../languages/packs'
import { inEnglish } from '../../../../testing/results'
import { pick, seededRandom } from '../../../core/random'
import { afterGuess, firstKnowledge } from '../../../words/solver/knowledge'
import { smallPools, winsByLetter } from '../../../words/solver/testing/brute-force'
import { lexiconOf } from '../../../words/solver/testing/lexicons'
import { playEvil, playFair } from '../testing/casual-player'
import { hintLetter, regradeWord, reviewWord, type PlayedWord } from './coach'
import { byCategory, gamesOn, inOrder, playBy } from './testing/players'

const lexicon = await loadLexicon('en')

function review(word: string, guesses: string[], words = lexicon) {
  return inEnglish(reviewWord(words, { language: 'en', word, lives: 6, guesses, evil: false }))
}

describe('skill', () => {
  test('is full for exactly the letters that brute force finds best', () => {
    fc.assert(
      fc.property(smallPools(12), fc.integer({ min: 1, max: 4 }), (words, lives) => {
        const wins = winsByLetter(words, lives, (_, left) => 1 - 0.5 ** left)
        const most = Math.max(...wins.values())
        for (const [letter, won] of wins) {
          const game = {
            language: 'en',
            word: words[0] ?? '',
            lives,
            guesses: [letter],
            evil: false,
          }
          expect(reviewWord(lexiconOf(words), game).skill === 100).toBe(won === most)
        }
      }),
      { seed: 6 },
    )
  })

  test('does not depend on how the guess turned out, but luck does', () => {
    const [lucky, unlucky] = [review('quiet', ['q']), review('apple', ['q'])]
    expect(lucky.skill).toBe(unlucky.skill)
    expect(lucky.steps[0]?.mistake).toBe(true)
    expect(lucky.luck).toBeGreaterThan(90)
    expect(unlucky.luck).toBeLessThanOrEqual(50)
  })

  test('is nil for a life thrown away, even with lives to spare', () => {
    expect(review('cat', ['z'], lexiconOf(['cat'])).steps[0]).toMatchObject({ skill: 0, luck: 50 })
  })

  test('for a whole word depends on how many others fit', () => {
    expect(review('elephant', ['elephant']).skill).toBeLessThan(10)
    expect(review('elephant', [...'elph', 'elephant']).steps[4]?.skill).toBe(100)
  })
})

test('luck averages 50 over all the words that could have been the secret', () => {
  const words = ['bat', 'cat', 'cot', 'dog', 'tot', 'tab', 'bee']
  const total = words.reduce((sum, word) => sum + review(word, ['t'], lexiconOf(words)).luck, 0)
  expect(total / words.length).toBeCloseTo(50, 0)
})

describe('over a mix of rounds', () => {
  const random = seededRandom(7)
  const games: PlayedWord[] = [4, 5, 6, 7, 8].flatMap((length) => [
    playFair(pick(lexicon.words, random), 6, random),
    playFair(`${pick(lexicon.words, random)}o`, 8, random),
    playEvil(lexicon, length, random),
  ])
  for (const word of ['ice cream', 'r2-d2', 'a', 'ox', 'abcdefghij'.repeat(6), 'bastard']) {
    games.push(playFair(word, 6, random))
  }

  test.each(games)('the review of $word is sound and fit for a child', (game) => {
    const { steps } = inEnglish(reviewWord(lexicon, game))
    expect(steps.map((step) => step.guess)).toEqual(game.guesses)
    expect(new Set(steps.map(({ advice }) => advice)).size).toBe(steps.length)
    for (const { skill, luck, before, after, advice } of steps) {
      for (const score of [skill, luck]) expect([...Array(101).keys()]).toContain(score)
      expect(after.count).toBeLessThanOrEqual(before.count)
      expect(before.examples.length).toBeLessThanOrEqual(before.count)
      const fit = game.evil ? lexicon.secrets : lexicon.showable
      expect([...before.examples, ...after.examples].filter((word) => !fit.has(word))).toEqual([])
      expect(advice).toMatch(/^[A-Z][^.!]+[.!]$/)
    }
  })

  test.each(games)('in $word the hint is the best guess and earns full skill', (game) => {
    let knowledge = firstKnowledge(game.word, game.lives, 'en')
    game.guesses.forEach((guess, step) => {
      const hint = hintLetter(lexicon, knowledge, game.evil)
      expect(game.guesses.slice(0, step)).not.toContain(hint)
      expect(regradeWord(lexicon, game, step, hint)).toMatchObject({ skill: 100, best: hint })
      knowledge = afterGuess(knowledge, guess, game.word)
    })
  })
})

test('a move tried again in evil hangman is dodged afresh', () => {
  const game = { language: 'en', word: 'cat', lives: 6, guesses: ['b'], evil: true }
  const step = regradeWord(lexiconOf(['bat', 'cat', 'hat']), game, 0, 'c')
  expect(step).toMatchObject({ hit: false, luck: 50, after: { examples: ['bat', 'hat'] } })
})

test('an evil round whose word is no longer a secret is reviewed as a plain one', () => {
  const game = { language: 'en', word: 'which', lives: 11, guesses: [...'eahiwc'] }
  const plain = reviewWord(lexicon, { ...game, evil: false })
  expect(reviewWord(lexicon, { ...game, evil: true })).toEqual(plain)
  expect(regradeWord(lexicon, { ...game, evil: true }, 5, 'c')).toEqual(plain.steps[5])
})

describe('what the coach could not know', () => {
  test('is said of the word only if it is outside the dictionary', () => {
    expect(review('apple', ['e']).notes).toEqual([])
    expect(review('pikachu', ['e']).notes[0]).toContain('not in my dictionary')
  })

  test('is not held against a player who was right', () => {
    expect(review('pikachu', ['pikachu']).skill).toBe(100)
    expect(review('ice cream', ['e', 'icecream']).steps[1]).toMatchObject({ hit: true, skill: 100 })
  })

  test.each(['кошка', 'niño', '1234'])('leaves %s ungraded', (word) => {
    expect(review(word, ['o'])).toBeNull()
  })
})

describe('on a sample of the built-in words', async () => {
  const games = gamesOn(await loadPack('en')).filter((_, at) => at % 200 === 0)
  const reviewsOf = (player) => games.map((game) => reviewWord(lexicon, playBy(player, game)))
  const skillOf = (reviews) => reviews.reduce((sum, { skill }) => sum + skill, 0) / reviews.length
  const commonestFirst = [...'eaiostnrlcdupmhgbyfwkvxzjq']

  test('whoever thinks of the category makes no mistake', () => {
    const steps = reviewsOf(byCategory).flatMap((review) => review.steps)
    expect(steps.filter(({ skill }) => skill < 100)).toEqual([])
  })

  test('a fixed order of common letters lies between that and the rarest letters', () => {
    const fixed = skillOf(reviewsOf(inOrder(commonestFirst)))
    expect(fixed).toBeGreaterThan(45)
    expect(fixed).toBeLessThan(85)
    expect(skillOf(reviewsOf(inOrder(commonestFirst.toReversed())))).toBeLessThan(25)
  })
})
