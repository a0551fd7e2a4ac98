import { expect, it } from 'vitest'
import { RATES, usableVoices, voicesFor } from './voices'

const voice = (name, lang, more = {}) => ({
  name,
  lang,
  localService: true,
  default: false,
  ...more,
})
const VOICES = usableVoices([
  voice('Afrikaans', 'af', { default: true }),
  voice('Caribbean', 'en-029'),
  voice('British+Robot', 'en-GB'),
  voice('British', 'en-GB'),
  voice('American', 'en_US'),
  voice('Portugal', 'pt'),
  voice('Brazil', 'pt-BR'),
  voice('Latin America', 'es-419'),
  voice('Spain', 'es'),
  voice('Online German', 'de-DE', { localService: false }),
])

it.each([
  ['en', ['en-GB'], 'British'],
  ['en', ['de-DE', 'en'], 'American'],
  ['en-US', ['en-GB'], 'American'],
  ['pt', ['en-GB'], 'Brazil'],
  ['es', [], 'Spain'],
  ['es', ['es-419'], 'Latin America'],
  ['de', ['de-DE'], undefined],
  ['ru', ['af'], undefined],
])('speaks %s, for a user of %j, as %s', (language, locales, name) => {
  expect(voicesFor(VOICES, language, locales)[0]?.name).toBe(name)
})

const MAC = [
  voice('Albert', 'en-US'),
  voice('Bonnes nouvelles', 'en-US'),
  voice('Eddy (English (United Kingdom))', 'en-GB'),
  voice('Eddy (Spanish (Spain))', 'es-ES'),
  voice('Flo (German (Germany))', 'de-DE'),
  voice('Paulina', 'es-MX'),
  voice('Samantha', 'en-US'),
]

it.each([
  ['en-US', 'Samantha'],
  ['en-GB', 'Samantha'],
  ['es', 'Paulina'],
  ['de', 'Flo (German (Germany))'],
])('a Mac speaks %s in an ordinary voice, if it has one', (language, name) => {
  expect(voicesFor(MAC, language, [])[0].name).toBe(name)
})

it('each pace is a step of its own on Windows', () => {
  const steps = Object.values(RATES).map((rate) => Math.trunc(10 * Math.log10(rate)))
  expect(steps).toEqual([-2, -1, 0, 1])
})
