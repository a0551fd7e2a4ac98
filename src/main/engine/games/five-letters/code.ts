import { WORD_LENGTH } from '#contract/five'
import type { Setup } from '#contract/setup'
import { fromSymbols, toSymbols, type CodeFormat } from '../../core/challenge/symbols'
import { alphabetOf, ENGLISH } from '../../words/alphabet/alphabets'
import { keysOf } from '../../words/alphabet/spelling'

// A symbol for Hard, two for the letters of the language's code, and then the word, with six bits
// for each letter's place in its alphabet.
const BITS = 6n
const WIDTH = 6

export const format: CodeFormat<Setup<'five-letters'>> = {
  number: 12,
  write({ word = '', language = 'en', hard = false }) {
    if (!/^[a-z]{2}$/.test(language)) return null
    const packed = [...keysOf(word, language)].reduce(
      (sum, key) => (sum << BITS) + BigInt(alphabetOf(language).keys.indexOf(key)),
      0n,
    )
    const code = [...language].map((letter) => ENGLISH.keys.indexOf(letter))
    return [Number(hard), ...code, ...toSymbols(packed, WIDTH)]
  },
  read([hard = 0, first = 0, second = 0, ...body]) {
    const language = ENGLISH.keys.charAt(first) + ENGLISH.keys.charAt(second)
    const word = Array.from({ length: WORD_LENGTH }, (_, place) => {
      const shifted = fromSymbols(body) >> (BITS * BigInt(WORD_LENGTH - 1 - place))
      return alphabetOf(language).keys.charAt(Number(shifted % 2n ** BITS))
    }).join('')
    if (hard > 1 || body.length !== WIDTH || word.length !== WORD_LENGTH) return null
    return { mode: 'five-letters', language, word, ...(hard === 1 && { hard: true }) }
  },
}
