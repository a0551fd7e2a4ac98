import { expect, test } from 'vitest'
import { regionOf } from './region'

test.each([
  ['de-DE', {}, 'de-DE'],
  ['en-US@posix', {}, 'en-US'],
  ['es-419', {}, 'es-419'],
  ['sr-Latn-RS', {}, 'sr-RS'],
  ['en-US@rg=plzzzz', {}, 'en-PL'],
  ['en-GB', { LC_NUMERIC: 'fr_FR.UTF-8' }, 'fr-FR'],
  ['c', { LC_ALL: 'C.UTF-8' }, 'en'],
  ['', {}, 'en'],
])('%j with %j has the formats of %s', (locale, environment, region) => {
  expect(regionOf(locale, environment)).toBe(region)
})
