import { ok, refuse, type Result } from '#contract/result'
import type { GuessNumberSetup, HangmanSetup, Setup } from '#contract/setup'
import { LEVEL_TABLE } from '../numbers/levels'
import { fromSymbols, mistyped, seal, toSymbols, unseal } from './symbols'

// The first symbol is 0HLLL for a number (hardcore, level) and 1UEFS for a word (any alphabet,
// evil, free clue, strict). The order of these levels is frozen with the codes.
const LEVEL_CODES = [
  'baby',
  'classic',
  'intermediate',
  'advanced',
  'nostradamus',
  'custom',
] as const
const HARDCORE = 8
const WORD = { marker: 16, unicode: 8, evil: 4, freeClue: 2, strict: 1 }
const PLAIN_LETTERS = "abcdefghijklmnopqrstuvwxyz -'"

function widthOf(largest: number): number {
  return toSymbols(BigInt(largest), 1).length
}

function encodeNumber({ level = 'custom', range, secret, hardcore }: GuessNumberSetup): number[] {
  const { min = 0, max = 0 } = range ?? {}
  const values = level === 'custom' ? [min, max, Number(secret)] : [Number(secret)]
  const width = widthOf(level === 'custom' ? max : LEVEL_TABLE[level].range.max)
  const head = LEVEL_CODES.indexOf(level) + (hardcore ? HARDCORE : 0)
  return [head, ...values.flatMap((value) => toSymbols(BigInt(value), width))]
}

function decodeNumber(head: number, body: number[]): Result<Setup> {
  const level = LEVEL_CODES[head % HARDCORE]
  if (!level) return mistyped()
  const width = level === 'custom' ? body.length / 3 : body.length
  const valueAt = (index: number): number =>
    Number(fromSymbols(body.slice(index * width, (index + 1) * width)))
  const setup = { mode: 'guess-number', level, hardcore: head >= HARDCORE } as const
  if (level !== 'custom') return ok({ ...setup, secret: valueAt(0) })
  return ok({ ...setup, range: { min: valueAt(0), max: valueAt(1) }, secret: valueAt(2) })
}

function encodeWord({ word = '', language = 'en', ...options }: HangmanSetup): number[] {
  const plain = [...word.toLowerCase()].map((letter) => PLAIN_LETTERS.indexOf(letter))
  const unicode = language !== 'en' || plain.includes(-1)
  const head =
    WORD.marker +
    (unicode ? WORD.unicode : 0) +
    (options.evil ? WORD.evil : 0) +
    (options.difficulty === 'easy' ? WORD.freeClue : 0) +
    (options.strict ? WORD.strict : 0)
  if (!unicode) return [head, ...plain]
  const bytes = new TextEncoder().encode(`${language} ${word}`)
  return [
    head,
    ...toSymbols(
      bytes.reduce((sum, byte) => sum * 256n + BigInt(byte), 0n),
      1,
    ),
  ]
}

function decodeText(head: number, body: number[]): string {
  if (!(head & WORD.unicode)) return `en ${body.map((symbol) => PLAIN_LETTERS[symbol]).join('')}`
  const pairs = fromSymbols(body).toString(16).match(/../g) ?? []
  return new TextDecoder().decode(Uint8Array.from(pairs, (pair) => parseInt(pair, 16)))
}

function decodeWord(head: number, body: number[]): Result<Setup> {
  const [language, ...words] = decodeText(head, body).split(' ')
  return ok({
    mode: 'hangman',
    word: words.join(' '),
    language,
    evil: Boolean(head & WORD.evil),
    strict: Boolean(head & WORD.strict),
    ...(head & WORD.freeClue ? { difficulty: 'easy' } : {}),
  })
}

/** Takes the setup that a mode's `challenge` gives. */
export function encodeChallenge(setup: Setup | null): Result<string> {
  if (setup?.mode === 'guess-number') return ok(seal(encodeNumber(setup)))
  if (setup?.mode === 'hangman') return ok(seal(encodeWord(setup)))
  return refuse('no-puzzle', 'There is no finished puzzle to share.')
}

export function decodeChallenge(typed: string): Result<Setup> {
  const payload = unseal(typed)
  if (!payload.ok) return payload
  const [head, ...body] = payload.value
  if (head === undefined || body.length === 0) return mistyped()
  return head & WORD.marker ? decodeWord(head, body) : decodeNumber(head, body)
}
