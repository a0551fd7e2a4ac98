import { message, type Message } from '#catalogue/message'
import { symbolName } from '#catalogue/safe-symbols'
import { SAFES, type SafeLevel, type SafePosition, type SafeRow } from '#contract/safe'
import type { Reason } from '#contract/training'
import { sum, timesIn } from '../../../core/arrays'

// Opens a safe as a person does: one row and one plain rule at a time, with no trial and error.

/** What is known so far. The counts are by symbol. */
interface Notes {
  places: string[]
  least: Record<string, number>
  most: Record<string, number>
}

/** Changes the notes, and says why. Null where it does not apply. */
type Rule = (notes: Notes, row: SafeRow, number: number) => Message | null

interface Move {
  rule: Rule
  row: number
}

function blankNotes(level: SafeLevel): Notes {
  const { places, symbols, repeats } = SAFES[level]
  const each = (count: number): Notes['least'] =>
    Object.fromEntries([...symbols].map((symbol) => [symbol, count]))
  return {
    places: Array<string>(places).fill(symbols),
    least: each(0),
    most: each(repeats ? places : 1),
  }
}

/** How many of a row's symbols get a peg, if the safe holds each as often as `counts` says. */
function pegsWith(counts: Notes['least'], guess: string): number {
  return Object.entries(counts).reduce(
    (pegs, [symbol, count]) => pegs + Math.min(count, timesIn(guess, symbol)),
    0,
  )
}

function cross(notes: Notes, place: number, symbol: string): void {
  notes.places[place] = notes.places[place]?.replace(symbol, '') ?? ''
}

const byMarks: Rule = (notes, { guess, marks }, row) => {
  if (!marks) return null
  for (const [place, symbol] of [...guess].entries()) {
    const marked = marks.filter((mark, at) => guess[at] === symbol && mark !== 'absent').length
    notes.least[symbol] = Math.max(notes.least[symbol] ?? 0, marked)
    if (marks[place] === 'absent') notes.most[symbol] = marked
    if (marks[place] === 'here') notes.places[place] = symbol
    else cross(notes, place, symbol)
  }
  return message('puzzle.safe.marks', { row })
}

const pegsExplained: Rule = ({ least, most }, { guess, exact, near, marks }, row) => {
  if (marks || pegsWith(least, guess) !== exact + near) return null
  for (const symbol of guess) {
    if (timesIn(guess, symbol) > (least[symbol] ?? 0)) most[symbol] = least[symbol] ?? 0
  }
  return message(`puzzle.safe.${exact + near === 0 ? 'no-pegs' : 'explained'}`, { row })
}

const allNeeded: Rule = ({ least, most }, { guess, exact, near, marks }, row) => {
  if (marks || pegsWith(most, guess) !== exact + near) return null
  for (const symbol of guess) {
    least[symbol] = Math.max(
      least[symbol] ?? 0,
      Math.min(timesIn(guess, symbol), most[symbol] ?? 0),
    )
  }
  return message(`puzzle.safe.${exact + near === guess.length ? 'all-pegs' : 'needed'}`, { row })
}

const placesExplained: Rule = (notes, { guess, exact, marks }, row) => {
  const open = [...guess].map((symbol, place) => notes.places[place] !== symbol)
  if (marks || open.filter((isOpen) => !isOpen).length !== exact) return null
  open.forEach((isOpen, place) => isOpen && cross(notes, place, guess.charAt(place)))
  return message(`puzzle.safe.${exact === 0 ? 'none-in-place' : 'places-explained'}`, { row })
}

const placesNeeded: Rule = ({ places }, { guess, exact, marks }, row) => {
  const possible = [...places.keys()].filter((at) => places[at]?.includes(guess.charAt(at)))
  if (marks || possible.length !== exact) return null
  for (const place of possible) places[place] = guess.charAt(place)
  return message('puzzle.safe.places-needed', { row, exact })
}

/** It needs no row. */
const onlyRoom: Rule = ({ places, least }) => {
  for (const [symbol, count] of Object.entries(least)) {
    const room = [...places.keys()].filter((at) => places[at]?.includes(symbol))
    if (room.length === count) for (const place of room) places[place] = symbol
  }
  return message('puzzle.safe.only-room')
}

/** The plainest first. */
const ROW_RULES = [byMarks, pegsExplained, allNeeded, placesExplained, placesNeeded]

/** What follows without thinking, such as crossing out everywhere a symbol that is not in it. */
function tidy(notes: Notes): Notes {
  const { places, least, most } = notes
  const before = JSON.stringify(notes)
  const known = sum(Object.values(least))
  for (const symbol of Object.keys(least)) {
    const placed = places.filter((held) => held === symbol).length
    const room = places.filter((held) => held.includes(symbol)).length
    const spare = places.length - known + (least[symbol] ?? 0)
    least[symbol] = Math.max(least[symbol] ?? 0, placed)
    most[symbol] = Math.min(most[symbol] ?? 0, room, spare)
    if (placed === most[symbol])
      places.forEach((held, place) => held !== symbol && cross(notes, place, symbol))
  }
  return JSON.stringify(notes) === before ? notes : tidy(notes)
}

interface Made extends Move {
  why: Message
  before: Notes
  after: Notes
}

/** Null if the move teaches nothing. */
function make(before: Notes, move: Move, history: SafeRow[]): Made | null {
  const after = { places: [...before.places], least: { ...before.least }, most: { ...before.most } }
  const row = history[move.row]
  const why = row && move.rule(after, row, move.row + 1)
  if (!why || JSON.stringify(after) === JSON.stringify(before)) return null
  return { ...move, why, before, after: tidy(after) }
}

const isOpened = ({ places }: Notes): boolean => places.every((held) => held.length === 1)

/** Null unless these moves, in this order, open the safe. */
function follow({ level, history }: SafePosition, moves: Move[]): Made[] | null {
  let notes = blankNotes(level)
  const made = moves.flatMap((move) => {
    const step = isOpened(notes) ? null : make(notes, move, history)
    notes = step?.after ?? notes
    return step ?? []
  })
  return isOpened(notes) ? made : null
}

function findings(level: SafeLevel, before: Notes, after: Notes): Message[] {
  const { symbols } = SAFES[level]
  const namesOf = (some: string[]): Message[] => some.map((symbol) => symbolName(level, symbol))
  const gained = (symbol: string): boolean =>
    (after.least[symbol] ?? 0) > (before.least[symbol] ?? 0) &&
    (after.least[symbol] ?? 0) > after.places.filter((held) => held === symbol).length
  const out = [...symbols].filter((symbol) => before.most[symbol] && !after.most[symbol])
  const present = [...symbols]
    .filter(gained)
    .flatMap((symbol) => Array<string>(after.least[symbol] ?? 0).fill(symbol))
  const placed = after.places.flatMap((held, at) =>
    held.length === 1 && before.places[at] !== held
      ? message('puzzle.safe.placed', { place: at + 1, symbol: symbolName(level, held) })
      : [],
  )
  const found = [
    ...(out.length > 0 ? [message('puzzle.safe.out', { symbols: namesOf(out) })] : []),
    ...(present.length > 0 ? [message('puzzle.safe.in', { symbols: namesOf(present) })] : []),
    ...placed,
  ]
  const capped = [...symbols].filter(
    (symbol) =>
      after.most[symbol] !== before.most[symbol] && after.most[symbol] === after.least[symbol],
  )
  return found.length === 0 && capped.length > 0
    ? [message('puzzle.safe.no-more', { symbols: namesOf(capped) })]
    : found
}

/** The steps to the one combination that fits, none of them needless. Null if the rules stall. */
export function reasonOut(position: SafePosition): { secret: string; reasoning: Reason[] } | null {
  const { level, history } = position
  const moves = [
    ...ROW_RULES.flatMap((rule) => history.map((_, row) => ({ rule, row }))),
    { rule: onlyRoom, row: 0 },
  ]
  let steps: Made[] = []
  for (let notes = blankNotes(level); !isOpened(notes);) {
    let next: Made | null = null
    for (const move of moves) next ??= make(notes, move, history)
    if (!next) return null
    steps.push(next)
    notes = next.after
  }
  for (let at = steps.length - 1; at >= 0; at--)
    steps = follow(position, steps.toSpliced(at, 1)) ?? steps

  return {
    secret: steps.at(-1)?.after.places.join('') ?? '',
    reasoning: steps.map(({ rule, row, why, before, after }) => ({
      sentences: [why, ...findings(level, before, after)],
      rows: rule === onlyRoom ? [] : [row],
      known: after.places,
    })),
  }
}
