import { afterEach, expect, test, vi } from 'vitest'
import { formatPeriod } from './format'

afterEach(() => vi.unstubAllEnvs())

test.each(['America/Los_Angeles', 'Pacific/Auckland'])('a period reads the same in %s', (zone) => {
  vi.stubEnv('TZ', zone)
  expect(formatPeriod('2026-12-01')).toBe('1 Dec 2026')
  expect(formatPeriod('2026-12')).toBe('Dec 2026')
})
