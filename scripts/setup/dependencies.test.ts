import { describe, expect, it } from 'vitest'
import { matchesLockfile } from './dependencies.mjs'

const VITE = { 'node_modules/vite': { version: '8.0.0' } }
const LOCKED = {
  '': { version: '1.0.0' },
  ...VITE,
  'node_modules/fsevents': { version: '2.0.0', optional: true },
}

describe('matchesLockfile', () => {
  it("accepts an install that lacks only another platform's package", () => {
    expect(matchesLockfile(LOCKED, VITE)).toBe(true)
  })

  it.each([
    ['a missing package', {}],
    ['another version', { 'node_modules/vite': { version: '7.0.0' } }],
    ['an old optional package', { ...VITE, 'node_modules/fsevents': { version: '1.0.0' } }],
  ])('notices %s', (_case, installed) => {
    expect(matchesLockfile(LOCKED, installed)).toBe(false)
  })
})
