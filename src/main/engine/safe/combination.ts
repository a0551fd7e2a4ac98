import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import { SAFES, type SafeLevel } from '#contract/safe'

/** Reads a combination as it is typed or pasted, with or without gaps between its symbols. */
export function readCombination(level: SafeLevel, typed: string): Result<string> {
  const { places, symbols, repeats } = SAFES[level]
  const read = [...typed.normalize('NFKC').replace(/[\s\p{Pd}\p{Cf},.]/gu, '')]
  if (read.some((symbol) => !symbols.includes(symbol))) {
    const keys = { first: symbols.charAt(0), last: symbols.slice(-1) }
    return refuse('not-a-symbol', message('safe.not-a-symbol', keys))
  }
  if (read.length < places) return refuse('unfinished', message('safe.unfinished', { places }))
  if (read.length > places) return refuse('bad-length', message('safe.too-long', { places }))
  if (!repeats && new Set(read).size < places) return refuse('doubled', message('safe.doubled'))
  return ok(read.join(''))
}

/** For a combination that is read from a saved round. */
export function isCombination(level: SafeLevel, text: string): boolean {
  const read = readCombination(level, text)
  return read.ok && read.value === text
}
