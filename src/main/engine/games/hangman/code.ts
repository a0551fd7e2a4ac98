import type { State } from './rules'
import type { HangmanSetup } from '#contract/games/hangman'
import { fromSymbols, toSymbols, type CodeFormat } from '../../core/challenge/symbols'
import type { DealContext } from '../../core/dealing'

// The first symbol is 1UEFS: any alphabet, evil, free clue, strict.
const HEAD = { marker: 16, unicode: 8, evil: 4, freeClue: 2, strict: 1 }
const PLAIN_LETTERS = "abcdefghijklmnopqrstuvwxyz -'"

function textToSymbols(text: string): number[] {
  const bytes = new TextEncoder().encode(text)
  return toSymbols(
    bytes.reduce((sum, byte) => sum * 256n + BigInt(byte), 0n),
    1,
  )
}

function textFromSymbols(symbols: number[]): string {
  const pairs = fromSymbols(symbols).toString(16).match(/../g) ?? []
  return new TextDecoder().decode(Uint8Array.from(pairs, (pair) => parseInt(pair, 16)))
}

function write({ word = '', language = 'en', ...options }: HangmanSetup): number[] {
  const plain = [...word].map((letter) => PLAIN_LETTERS.indexOf(letter))
  const unicode = language !== 'en' || plain.includes(-1)
  const head =
    HEAD.marker +
    (unicode ? HEAD.unicode : 0) +
    (options.evil ? HEAD.evil : 0) +
    (options.difficulty === 'easy' ? HEAD.freeClue : 0) +
    (options.strict ? HEAD.strict : 0)
  return [head, ...(unicode ? textToSymbols(`${language} ${word}`) : plain)]
}

function readText(head: number, body: number[]): string {
  if (!(head & HEAD.unicode)) return `en ${body.map((symbol) => PLAIN_LETTERS[symbol]).join('')}`
  return textFromSymbols(body)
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

/** The same symbols, after the count and the symbols of the picture's name, if it needs naming. */
const withPicture: CodeFormat<HangmanSetup> = {
  number: 16,
  write(setup) {
    if (!setup.pictures) return null
    const name = setup.picture ? textToSymbols(setup.picture) : []
    return [...toSymbols(BigInt(name.length), 2), ...name, ...write(setup)]
  },
  read(symbols) {
    const end = 2 + Number(fromSymbols(symbols.slice(0, 2)))
    const [setup, name] = [read(symbols.slice(end)), symbols.slice(2, end)]
    return (
      setup && {
        ...setup,
        pictures: true,
        ...(name.length > 0 && { picture: textFromSymbols(name) }),
      }
    )
  },
}

export const formats: CodeFormat<HangmanSetup>[] = [withPicture, { number: 1, write, read }]

export function challenge({ puzzle }: State): HangmanSetup {
  const { word, language, source, strict, evil, freeClue, freePicture, picture, clue } = puzzle
  // Some of the first words are in no category's file, and so have no clue.
  const isBuiltIn = source.startsWith('category/') && clue !== undefined
  return {
    mode: 'hangman',
    word,
    language,
    strict,
    evil,
    ...(freeClue && { difficulty: 'easy' }),
    ...(freePicture && { pictures: true, ...(!isBuiltIn && { picture }) }),
  }
}

/** A code holds no clue. A built-in word gets its own back, with its category and its capitals. */
export async function complete(setup: HangmanSetup, context: DealContext): Promise<HangmanSetup> {
  const { word = '', language = 'en', evil } = setup
  const known = evil ? undefined : await context.findBuiltIn(word, language)
  return {
    ...setup,
    word: known?.word ?? word,
    clue: known?.clue,
    category: known?.category ?? 'challenge',
  }
}
