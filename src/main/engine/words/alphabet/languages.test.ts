import { describe, expect, it } from 'vitest'
import { guessLanguage, isLanguage, LANGUAGES } from './languages'

describe('languages', () => {
  it('start with English and are each known by their code', () => {
    expect(LANGUAGES[0]).toEqual({ code: 'en', name: 'English' })
    expect(LANGUAGES.every(({ code }) => isLanguage(code))).toBe(true)
    expect(isLanguage('constructor')).toBe(false)
  })

  it.each([
    ['en', ''],
    ['en', 'café'],
    ['en', 'piñata cat dog owl hen fox bee ant bat cow pig'],
    ['es', 'niño gato'],
    ['fr', 'cœur forêt'],
    ['de', 'Bär Straße'],
    ['sv', 'tåg björn'],
    ['tr', 'İSTANBUL'],
    ['pl', 'żółw'],
    ['el', 'ΓΑΤΑ'],
    ['ru', 'ёж кот'],
    ['uk', 'їжак кіт'],
    ['pa', 'ਰਿੱਛ'],
  ])('guesses %s for %j', (language, words) => {
    expect(guessLanguage(words.split(' ').filter(Boolean))).toBe(language)
  })
})
