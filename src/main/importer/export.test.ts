import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { LANGUAGES } from '../engine/words/alphabet/languages'
import { exportWordList } from './export'
import { read } from './testing/read'
import { admitter } from './tidy'

describe('an exported list', () => {
  it('has a header that names its language, and no formulas', () => {
    const words = [{ word: 'été', clue: '=1+1' }, { word: '-ment' }]
    expect(exportWordList({ language: 'fr', words }, 'en-GB')).toBe(
      "\ufeffWord in French,Clue\r\nété,'=1+1\r\n'-ment,\r\n",
    )
  })

  it('imports back the same', async () => {
    const awkward =
      'owl|Word|Clue|Word in French|Week 3|1. |true|Hi|[sound:a]|<b>|Ã©|ж|İ| - |: '.split('|')
    const piece = fc.oneof(
      fc.constantFrom(...awkward, ...`,;|"'=+-@#:() `),
      fc.string({ unit: 'grapheme', maxLength: 2 }),
    )
    const text = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(''))
    const rows = fc.array(fc.tuple(text, text))
    const property = fc.asyncProperty(
      rows,
      fc.constantFrom(...LANGUAGES),
      fc.constantFrom('en-GB', 'de-DE'),
      async (typed, { code }, region) => {
        const admit = admitter(code)
        const words = typed
          .map((row) => admit(...row))
          .flatMap((result) => (result.ok ? [result.value] : []))
        fc.pre(words.length > 0)
        const back = await read(exportWordList({ language: code, words }, region))
        expect(back.words).toEqual(words)
        expect(back).toMatchObject({ skipped: [], language: code })
      },
    )
    await fc.assert(property, { seed: 5, numRuns: 3000 })
  })
})
