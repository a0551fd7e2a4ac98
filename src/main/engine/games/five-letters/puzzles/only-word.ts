import { message, verbatim } from '#catalogue/message'
import { WORD_LENGTH, type FiveRow } from '#contract/five'
import type { FivePosition } from '#contract/games/five-letters'
import type { Reason } from '#contract/training'
import { timesIn } from '../../../core/arrays'
import { pick, type Random } from '../../../core/random'
import type { Puzzle } from '../../../core/training/puzzle'
import { marksFor } from '../../../deduction/marks'
import type { Dictionary } from '../../../five/dictionary'
import { foundIn, keyedRows } from '../../../five/rows'
import { lowerCase, upperCase } from '../../../words/alphabet/letters'
import { keysAfter } from '../rules'

/** More letters than this that no row has found, and the word is a matter of luck. */
const MOST_UNSEEN = 2
const MOST_ROWS = 4
const PLACES = [...Array(WORD_LENGTH).keys()]

/** The letters in place, then each that was found elsewhere, and last those that no row has found. */
function reasonOut(rows: FiveRow[], word: string, language: string): Reason[] | null {
  const known = PLACES.map((at) =>
    rows.some(({ marks }) => marks[at] === 'here') ? word[at] : undefined,
  )
  const noted = (): string[] => known.map((key) => (key ? upperCase(key, language) : ''))
  const rowsWith = (has: (row: FiveRow) => boolean): number[] =>
    [...rows.keys()].filter((at) => has(rows[at] as FiveRow))
  const reasoning: Reason[] = []
  if (known.some(Boolean)) {
    const shape = noted()
      .map((letter) => letter || '_')
      .join('')
    const placed = rowsWith(({ marks }) => marks.includes('here'))
    reasoning.push({
      sentences: [message('puzzle.five.in-place', { shape })],
      rows: placed,
      known: noted(),
    })
  }

  const roomFor = (key: string): number[] =>
    PLACES.filter((at) => !known[at] && rows.every(({ guess }) => guess[at] !== key))
  const isLoose = (key: string): boolean =>
    rows.some((row) => timesIn(foundIn(row), key) > timesIn(known.join(''), key))
  for (;;) {
    const [key] = [...word].filter(isLoose).sort((a, b) => roomFor(a).length - roomFor(b).length)
    if (!key) break
    const [letter, room] = [upperCase(key, language), roomFor(key)]
    const place = room.find((at) => word[at] === key) ?? 0
    const values = { letter, place: place + 1 }
    const tried = rowsWith(({ guess }) => guess.includes(key))
    if (room.length > 1) {
      const places = room.map((at) => message('puzzle.number', { number: at + 1 }))
      reasoning.push({
        sentences: [message('puzzle.five.some-places', { letter, places })],
        rows: tried,
        known: noted(),
      })
    }
    known[place] = key
    const sentence = message(`puzzle.five.${room.length > 1 ? 'try-places' : 'one-place'}`, values)
    reasoning.push({ sentences: [sentence], rows: tried, known: noted() })
  }

  const unseen = PLACES.filter((at) => !known[at])
  for (const at of unseen) {
    known[at] = word.charAt(at)
    const values = { place: at + 1, letter: upperCase(word.charAt(at), language) }
    reasoning.push({ sentences: [message('puzzle.word.try', values)], known: noted() })
  }
  return unseen.length > MOST_UNSEEN ? null : reasoning
}

/** Null unless the rows leave one word in the whole dictionary, and an everyday one. */
export function onlyWord(
  dictionary: Dictionary,
  position: FivePosition,
): Puzzle<'five-letters'> | null {
  const rows = keyedRows(position)
  const [word, other] = dictionary.fitting(rows, dictionary.all)
  if (word === undefined || other !== undefined || !dictionary.secrets.has(word)) return null
  const keys = dictionary.keysOf(word)
  const reasoning = reasonOut(rows, keys, position.language)
  return (
    reasoning && {
      kind: 'five-word',
      question: message('puzzle.only-word'),
      board: { ...position, hard: false },
      answers: [keys],
      label: verbatim(dictionary.spellingOf(word)),
      reasoning,
    }
  )
}

/** Plays familiar words, now one that fits and now any, until the secret alone is left. */
export function drawRows(
  dictionary: Dictionary,
  words: readonly string[],
  random: Random,
): FivePosition {
  const { language, numberOf, spellingOf } = dictionary.source
  const secret = pick(words, random)
  const history: FiveRow[] = []
  for (let pile = dictionary.all; pile.length > 1 && history.length < MOST_ROWS;) {
    const fitting = pile.filter((word) => word !== numberOf(secret) && dictionary.secrets.has(word))
    const natural = history.length > 0 && fitting.length > 0 && random(2) === 0
    const guess = natural ? dictionary.keysOf(pick(fitting, random)) : pick(words, random)
    const marks = marksFor(guess, secret)
    const left = guess === secret ? pile : dictionary.fitting([{ guess, marks }], pile)
    if (left.length === pile.length) break
    history.push({ guess: lowerCase(spellingOf(guess), language), marks })
    pile = left
  }
  return { language, hard: false, history, keys: keysAfter(language, history) }
}
