import { afterEach, expect, test, vi } from 'vitest'
import { ENGLISH } from '#catalogue/english'
import { createTranslator } from '#catalogue/translator'
import { formatDuration, formatOdds, formatPeriod } from './format'

let translator
const speak = (locale) => (translator = createTranslator({ locale, messages: ENGLISH }))

vi.mock('./text.svelte', () => ({
  currentTranslator: () => translator,
  formatNumber: (...args) => translator.intl.formatNumber(...args),
  t: (...args) => translator.t(...args),
}))

afterEach(() => vi.unstubAllEnvs())

test.each(['America/Los_Angeles', 'Pacific/Auckland'])('a period reads the same in %s', (zone) => {
  vi.stubEnv('TZ', zone)
  speak('en-GB')
  expect(formatPeriod('2026-12-01')).toBe('1 Dec 2026')
  expect(formatPeriod('2026-12')).toBe('Dec 2026')
})

test('times and odds are written as the language writes them', () => {
  speak('en-GB')
  expect([12_840, 59_950, 605_000].map(formatDuration)).toEqual(['12.8s', '1:00', '10:05'])
  expect([0.635, 1 / 4096].map(formatOdds)).toEqual(['63.5%', '1 in 4,096'])
  speak('ru')
  expect(formatDuration(12_840)).toMatch(/^12,8\sс$/)
  expect(formatOdds(0.635)).toMatch(/^63,5\s%$/)
})
