import { expect, it } from 'vitest'
import { chooseVoice, usableVoices } from './voices'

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
  expect(chooseVoice(VOICES, language, locales)?.name).toBe(name)
})
