import type { HangmanSetup } from '#contract/games/hangman'
import { fromSymbols, toSymbols, type CodeFormat } from '../../core/challenge/symbols'
import type { DealContext } from '../../core/dealing'

// The first symbol is 1UEFS: any alphabet, evil, free clue, strict.
const HEAD = { marker: 16, unicode: 8, evil: 4, freeClue: 2, strict: 1 }
const PLAIN_LETTERS = "abcdefghijklmnopqrstuvwxyz -'"

function write({ word = '', language = 'en', ...options }: HangmanSetup): number[] {
  const plain = [...word].map((letter) => PLAIN_LETTERS.indexOf(letter))
  const unicode = language !== 'en' || plain.includes(-1)
  const head =
    HEAD.marker +
    (unicode ? HEAD.unicode : 0) +
    (options.evil ? HEAD.evil : 0) +
    (options.difficulty === 'easy' ? HEAD.freeClue : 0) +
    (options.strict ? HEAD.strict : 0)
  if (!unicode) return [head, ...plain]
  const bytes = new TextEncoder().encode(`${language} ${word}`)
  const value = bytes.reduce((sum, byte) => sum * 256n + BigInt(byte), 0n)
  return [head, ...toSymbols(value, 1)]
}

function readText(head: number, body: number[]): string {
  if (!(head & HEAD.unicode)) return `en ${body.map((symbol) => PLAIN_LETTERS[symbol]).join('')}`
  const pairs = fromSymbols(body).toString(16).match(/../g) ?? []
  return new TextDecoder().decode(Uint8Array.from(pairs, (pair) => parseInt(pair, 16)))
}

function read([head = 0, ...body]: number[]): HangmanSetup | null {
  if (!(head & HEAD.marker) || body.length === 0) return null
  const [language, ...words] = readText(head, body).split(' ')
  return {
    mode: 'hangman',
    word: words.join(' '),
    language,
    evil: Boolean(head & HEAD.evil),
    strict: Boolean(head & HEAD.strict),
    ...(head & HEAD.freeClue ? { difficulty: 'easy' } : {}),
  }
}

export const formats: CodeFormat<HangmanSetup>[] = [{ number: 1, write, read }]

/** A code holds no clue. A built-in word gets its own back, and its category. */
export async function complete(setup: HangmanSetup, context: DealContext): Promise<HangmanSetup> {
  const { word = '', language = 'en', evil } = setup
  const known = evil ? undefined : await context.findBuiltIn(word, language)
  return { ...setup, clue: known?.clue, category: known?.category ?? 'challenge' }
}
