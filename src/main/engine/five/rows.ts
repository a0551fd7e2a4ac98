import { message, type Message } from '#catalogue/message'
import { WORD_LENGTH, type FiveRow, type FiveRows, type Oversight } from '#contract/five'
import { ok, refuse, type Result } from '#contract/result'
import { timesIn } from '../core/arrays'
import { alphabetOf } from '../words/alphabet/alphabets'
import { graphemes, lowerCase, upperCase } from '../words/alphabet/letters'
import { keysOf } from '../words/alphabet/spelling'

// What the rows of a round say, with no dictionary. Words are compared as their keys.

export function keyedRows({ language, history }: FiveRows): FiveRow[] {
  return history.map(({ guess, marks }) => ({ guess: keysOf(guess, language), marks }))
}

/** Five letters of the language, in lower case. They need not be a word. */
export function readWord(typed: string, language: string): Result<string> {
  const { keys } = alphabetOf(language)
  const written = lowerCase(
    typed
      .normalize('NFKC')
      .replace(/\p{Cf}/gu, '')
      .trim(),
    language,
  )
  // In capitals, Größe is GRÖSSE.
  const sharp = keys.includes('ß') && written.length > WORD_LENGTH
  const word = sharp ? written.replace('ss', 'ß') : written
  if ([...keysOf(word, language)].some((key) => !keys.includes(key)))
    return refuse('not-letters', message('five.not-letters'))
  if ([...word].length !== WORD_LENGTH || graphemes(word).length !== WORD_LENGTH)
    return refuse('wrong-length', message('five.wrong-length'))
  return ok(word)
}

/** The letters that a row shows to be in the secret, each as often as it shows it. */
export function foundIn({ guess, marks }: FiveRow): string[] {
  return [...guess].filter((_, place) => marks[place] !== 'absent')
}

/** Something that a row shows, and that a word goes against. Rows and places count from 0. */
export interface Slip {
  oversight: Oversight
  row: number
  place: number
  letter: string
  /** How often the row found the letter. */
  count: number
}

const PLAINEST_FIRST: Oversight[] = ['ruled-out', 'moved', 'left-out', 'same-place', 'too-many']

/** Empty just if the word could be the secret. */
export function slipsOf(rows: FiveRow[], word: string): Slip[] {
  const slips = rows.flatMap((each, row) =>
    each.marks.flatMap((mark, place) => {
      const letter = each.guess.charAt(place)
      const count = timesIn(foundIn(each), letter)
      const surplus = timesIn(word, letter) - count
      const broken: Record<Oversight, boolean> = {
        'ruled-out': count === 0 && surplus > 0,
        moved: mark === 'here' && word[place] !== letter,
        'left-out': surplus < 0,
        'same-place': mark !== 'here' && count > 0 && word[place] === letter,
        'too-many': mark === 'absent' && count > 0 && surplus > 0,
      }
      return PLAINEST_FIRST.filter((oversight) => broken[oversight]).map((oversight) => ({
        oversight,
        row,
        place,
        letter,
        count,
      }))
    }),
  )
  const rank = ({ oversight }: Slip): number => PLAINEST_FIRST.indexOf(oversight)
  return slips.sort((a, b) => rank(a) - rank(b))
}

export function describeSlip(slip: Slip, language: string): Message {
  return message(`five.${slip.oversight}`, {
    row: slip.row + 1,
    place: slip.place + 1,
    letter: upperCase(slip.letter, language),
    count: slip.count,
  })
}

/** Whether any five letters at all, a word or not, would get these marks. */
export function canBeTrue(rows: FiveRow[]): boolean {
  const found = new Set(rows.flatMap(foundIn))
  if (found.size > WORD_LENGTH) return false
  const suits = (letter: string, place: number): boolean =>
    rows.every(({ guess, marks }) => (marks[place] === 'here') === (guess[place] === letter))
  // The question mark stands for a letter that no row has tried.
  const completes = (start: string): boolean =>
    start.length === WORD_LENGTH
      ? [...found].every((letter) => start.includes(letter)) && slipsOf(rows, start).length === 0
      : [...found, '?'].some((letter) => suits(letter, start.length) && completes(start + letter))
  return completes('')
}
