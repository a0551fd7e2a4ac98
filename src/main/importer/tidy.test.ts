import { describe, expect, it } from 'vitest'
import { inEnglish } from '../testing/results'
import { manyWords } from './testing/files'
import { tidyWords } from './tidy'

describe('tidyWords', () => {
  it('tidies words and clues, and drops an empty clue', () => {
    const words = [
      { word: ' cafe\u0301 ', clue: 'It’s\n\u202ewarm ' },
      { word: 'owl', clue: ' ' },
    ]
    expect(tidyWords(words, 'en')).toStrictEqual({
      ok: true,
      value: [{ word: 'café', clue: "It's warm" }, { word: 'owl' }],
    })
  })

  it.each([
    [[], /at least one word/],
    [[{ word: 'owl' }, { word: '12' }], /^Row 2: .*letter/],
    [[{ word: 'owl' }, { word: 'OWL' }], /^Row 2: .*already/],
    [[{ word: 'owl', clue: 'a'.repeat(501) }], /^Row 1: .*500/],
    [manyWords(50_001).map((word) => ({ word })), /50,000/],
  ])('refuses a list that cannot be saved (%#)', (words, message) => {
    expect(inEnglish(tidyWords(words, 'en'))).toMatchObject({
      error: { message: expect.stringMatching(message) },
    })
  })

  it('tells repeats by the rules of the language', () => {
    const words = [{ word: 'KIR' }, { word: 'kir' }]
    expect(tidyWords(words, 'tr').ok).toBe(true)
    expect(tidyWords(words, 'en').ok).toBe(false)
  })
})
