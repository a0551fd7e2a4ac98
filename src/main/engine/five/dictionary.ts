import { WORD_LENGTH, type FiveRow } from '#contract/five'
import type { Mark } from '#contract/marks'
import { timesIn } from '../core/arrays'
import { marksFor } from '../deduction/marks'
import { countTo, type Space } from '../deduction/space'
import { alphabetOf } from '../words/alphabet/alphabets'
import type { FiveLetterWords } from '../words/five-letter-words'
import { foundIn } from './rows'

// An answer is five marks as a number in base 3. A set of places is five bits.
const DIGITS: Record<Mark, number> = { absent: 0, elsewhere: 1, here: 2 }
const ANSWERS = 3 ** WORD_LENGTH
const PLACE_SETS = 2 ** WORD_LENGTH
const SHRINK = 25
/** From this weight, a word is one that anybody might think of. Every secret has it. */
const EVERYDAY = 200

/** A player may mark the second of two Es as elsewhere and the first as absent: it says the same. */
export function answerOf(row: FiveRow): number {
  const { guess, marks } = row
  const loose = foundIn({ guess, marks: marks.map((mark) => (mark === 'here' ? 'absent' : mark)) })
  const passed: string[] = []
  return marks.reduce((answer, mark, place) => {
    if (mark === 'here') return answer + DIGITS.here * 3 ** place
    const letter = guess.charAt(place)
    passed.push(letter)
    return answer + (timesIn(passed, letter) <= timesIn(loose, letter) ? 3 ** place : 0)
  }, 0)
}

/** What a letter adds to the answer, by its place, its places in the try and those in the secret. */
function tabulateMarks(): Uint8Array {
  const table = new Uint8Array(WORD_LENGTH * PLACE_SETS ** 2)
  const wordOf = (places: number, other: string): string =>
    Array.from({ length: WORD_LENGTH }, (_, at) => ((places >> at) & 1 ? 'x' : other)).join('')
  for (let pair = 0; pair < PLACE_SETS ** 2; pair++) {
    const marks = marksFor(wordOf(pair >> WORD_LENGTH, '-'), wordOf(pair % PLACE_SETS, '+'))
    marks.forEach((mark, at) => (table[at * PLACE_SETS ** 2 + pair] = DIGITS[mark] * 3 ** at))
  }
  return table
}

/** A language's words by number, the most familiar first, laid out to be marked quickly. */
export class Dictionary {
  readonly all: number[]
  readonly showable: number[]
  readonly everyday: number[]
  readonly secrets: ReadonlySet<number>
  readonly answer: (guess: number, secret: number) => number
  private readonly weights: Uint16Array

  constructor(readonly source: FiveLetterWords) {
    const { words, language } = source
    this.weights = Uint16Array.from(words, source.weightOf)
    this.all = [...countTo(words.length)]
    this.showable = this.all.filter((word) => this.isShowable(word))
    this.everyday = this.showable.filter((word) => this.isEveryday(word))
    this.secrets = new Set(source.secrets.map(source.numberOf))

    const { keys } = alphabetOf(language)
    const size = keys.length
    const letters = Uint8Array.from(words.join(''), (key) => keys.indexOf(key))
    const places = new Uint8Array(words.length * size)
    const cellOf = (at: number): number =>
      Math.floor(at / WORD_LENGTH) * size + (letters[at] as number)
    for (let at = 0; at < letters.length; at++)
      places[cellOf(at)] = (places[cellOf(at)] as number) | (1 << (at % WORD_LENGTH))
    const lines = new Uint16Array(letters.length).map(
      (_, at) => ((at % WORD_LENGTH) * PLACE_SETS + (places[cellOf(at)] as number)) * PLACE_SETS,
    )
    const marks = tabulateMarks()
    this.answer = (guess, secret) => {
      let answer = 0
      for (let at = guess * WORD_LENGTH, end = at + WORD_LENGTH; at < end; at++) {
        const inSecret = places[secret * size + (letters[at] as number)] as number
        answer += marks[(lines[at] as number) + inSecret] as number
      }
      return answer
    }
  }

  keysOf(word: number): string {
    return this.source.words[word] ?? ''
  }

  spellingOf(word: number): string {
    return this.source.spellingOf(this.keysOf(word))
  }

  isShowable(word: number): boolean {
    return this.source.showable.has(this.keysOf(word))
  }

  isEveryday(word: number): boolean {
    return this.weightOf(word) >= EVERYDAY
  }

  weightOf(word: number): number {
    return this.weights[word] ?? 0
  }

  /** Those of the words that would have got these marks. The rows are in keys. */
  fitting(rows: FiveRow[], among: number[]): number[] {
    return rows.reduce((words, row) => {
      const [guess, answer] = [this.source.numberOf(row.guess), answerOf(row)]
      // An old round may hold a try that the dictionary has since lost.
      const answerFor = (word: number): number =>
        guess >= 0
          ? this.answer(guess, word)
          : answerOf({ ...row, marks: marksFor(row.guess, this.keysOf(word)) })
      return words.filter((word) => answerFor(word) === answer)
    }, among)
  }

  /** The game of finding one word of a pile, the likeliest first, with other words to try too. */
  spaceOf(pile: number[], others: number[], weightOf?: (word: number) => number): WordSpace {
    const words = Uint16Array.from(new Set([...pile, ...others]))
    const { answer } = this
    return {
      words,
      secrets: pile.length,
      guesses: words.length,
      answers: ANSWERS,
      found: ANSWERS - 1,
      answer: (guess, secret) => answer(words[guess] as number, words[secret] as number),
      weights: weightOf && Uint32Array.from(pile, weightOf),
      shrink: SHRINK,
    }
  }
}

export interface WordSpace extends Space {
  /** The dictionary's number for each of the space's own. */
  words: Uint16Array
}

const made = new WeakMap<FiveLetterWords, Dictionary>()

export function dictionaryOf(words: FiveLetterWords): Dictionary {
  const dictionary = made.get(words) ?? new Dictionary(words)
  made.set(words, dictionary)
  return dictionary
}
