import { expect, test } from 'vitest'
import { alphabetOf } from '../engine/words/alphabet/alphabets'
import { letterNames } from './letter-names'
import { WORD_LANGUAGES } from './packs'

const THEIR_OWN_NAMES = /[aeiouаеёиоуыэюя]/

test.each(WORD_LANGUAGES)('each letter of %s has a name of its own', async (language) => {
  const names = (await letterNames())[language]
  const { keys, variants = '' } = alphabetOf(language)
  const letters = [...keys, ...variants]
  const unnamed = letters.filter((letter) => !names[letter] && !THEIR_OWN_NAMES.test(letter))
  // Zed or zee is for the voice's accent to say.
  expect(unnamed).toEqual(language === 'en' ? ['z'] : [])
  expect(new Set(letters.map((letter) => names[letter] ?? letter)).size).toBe(letters.length)
})
