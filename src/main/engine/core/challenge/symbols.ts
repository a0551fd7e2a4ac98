import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import { isFit, type Barred } from '../../words/barred'
import { drawUntil, seededRandom } from '../random'

/** One way to write a setup as five-bit symbols. Once released, it never changes. */
export interface CodeFormat<ItsSetup> {
  /** The code's first symbol. Two modes share format 1, and 2 to 31 each belong to one. */
  number: number
  /** Null for a setup that it cannot hold. */
  write(setup: ItsSetup): number[] | null
  /** Null for symbols that are not its own. */
  read(symbols: number[]): ItsSetup | null
}

// Everything here is frozen: codes that were handed out must go on working.
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
const BASE = ALPHABET.length
/** What a chat or a sentence puts around a code. */
const WRAPPING = /^[\p{P}<`]+|[\p{P}>`]+$/gu
const CRC_15 = 0x4599

/** A 15-bit CRC catches every wrong symbol and every swap of two neighbours. */
function checksum(symbols: number[]): number[] {
  let crc = 0x7fff
  for (const symbol of symbols) {
    crc ^= symbol << 10
    for (let bit = 0; bit < 5; bit++) crc = ((crc << 1) ^ (crc & 0x4000 ? CRC_15 : 0)) & 0x7fff
  }
  // Without this inversion, a code would still pass with a 0 added to its end or lost from it.
  crc ^= 0x7fff
  return [crc >> 10, (crc >> 5) % BASE, crc % BASE]
}

/** Its own inverse. It stops a glance, not a determined reader. */
function scramble(symbols: number[], salt: number): number[] {
  const random = seededRandom(salt * 1000 + symbols.length)
  return symbols.map((symbol) => symbol ^ random(BASE))
}

/** The letters that digits look like, in their order. */
const DIGITS_AS_LETTERS = 'OIZEASGTBG'

/**
 * Writes five-bit symbols as a code: format, salt, scrambled payload, checksum. Any salt reads back
 * the same, so the next one is taken where a code would spell something.
 */
export function seal(format: number, payload: number[], barred: Barred): string {
  function sealWith(attempt: number): number[] {
    const salt = ((checksum(payload)[0] ?? 0) + attempt) % BASE
    const body = [format, salt, ...scramble(payload, salt)]
    return [...body, ...checksum(body)]
  }
  const readsFit = (symbols: number[]): boolean =>
    isFit(
      symbols.map((symbol) => DIGITS_AS_LETTERS[symbol] ?? ALPHABET[symbol] ?? null),
      barred,
    )
  const code = (drawUntil(sealWith, readsFit) ?? sealWith(0)).map((symbol) => ALPHABET[symbol])
  return code.join('').replace(/(.{4})(?=..)/g, '$1-')
}

export function mistyped(): Result<never> {
  return refuse('mistyped-code', message('code.mistyped'))
}

export function unseal(typed: string): Result<{ format: number; payload: number[] }> {
  const code = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Cf}_−]/gu, '')
    .replace(WRAPPING, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1')
  if (code === '') return refuse('empty', message('code.empty'))

  const symbols = [...code].map((character) => ALPHABET.indexOf(character))
  const body = symbols.slice(0, -3)
  const [format = 0, salt, ...payload] = body
  const intact = !symbols.includes(-1) && checksum(body).join() === symbols.slice(-3).join()
  if (!intact || salt === undefined) return mistyped()
  return ok({ format, payload: scramble(payload, salt) })
}

export function toSymbols(value: bigint, width: number): number[] {
  return [...value.toString(BASE).padStart(width, '0')].map((digit) => parseInt(digit, BASE))
}

export function fromSymbols(symbols: number[]): bigint {
  return symbols.reduce((value, symbol) => value * BigInt(BASE) + BigInt(symbol), 0n)
}
