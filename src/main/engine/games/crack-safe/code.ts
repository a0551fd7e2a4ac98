import type { Setup } from '#contract/setup'
import { fromSymbols, toSymbols, type CodeFormat } from '../../core/challenge/symbols'
import { SAFES } from '#contract/safe'
import { isCombination } from '../../safe/combination'

// The first symbol is 00PLL: marked by place, and the level. Their order is frozen with the codes.
const LEVELS = ['small', 'classic', 'digits', 'large'] as const
const BY_PLACE = 4
/** The combination follows, read as a decimal number. */
const WIDTH = 4

export const format: CodeFormat<Setup<'crack-safe'>> = {
  number: 8,
  write: ({ level = 'classic', secret = '', byPlace }) => [
    LEVELS.indexOf(level) + (byPlace ? BY_PLACE : 0),
    ...toSymbols(BigInt(secret), WIDTH),
  ],
  read([head = 0, ...body]) {
    const byPlace = head === BY_PLACE
    const level = LEVELS[byPlace ? 0 : head]
    if (!level || body.length !== WIDTH) return null
    const secret = String(fromSymbols(body)).padStart(SAFES[level].places, '0')
    if (!isCombination(level, secret)) return null
    return { mode: 'crack-safe', level, secret, ...(byPlace && { byPlace }) }
  },
}
