import type { KeptSecret, MatchSetup } from '#contract/match'
import { ok, refuse, type Result } from '#contract/result'
import type { GuessingSetup } from '#contract/setup'
import { rangeOf } from './numbers/levels'
import { DEFAULT_LEVEL } from './numbers/number-boards'

/** Keeps only the options that are the same for every player. */
export function fairSetup(setup: GuessingSetup): Result<GuessingSetup> {
  if (setup.mode === 'guess-number') {
    const { mode, level = DEFAULT_LEVEL } = setup
    const range = rangeOf(level, setup)
    return range.ok ? ok({ mode, level, range: range.value }) : range
  }
  const { mode, difficulty = 'medium' } = setup
  if (difficulty !== 'rising') return ok({ mode, difficulty })
  return refuse('bad-match', 'A match needs the same level for all: pick Easy, Medium or Hard.')
}

export function withSecret(setup: GuessingSetup, { text, clue }: KeptSecret): GuessingSetup {
  return setup.mode === 'hangman' ? { ...setup, word: text, clue } : { ...setup, secret: text }
}

export interface Seats {
  /** From 1. */
  round: number
  guesser: string
  keeper?: string
}

/** Who plays a turn, counted from 0, or null past the last. Start and keeper both rotate. */
export function seatsAt({ players, rounds, keeper }: MatchSetup, turn: number): Seats | null {
  const round = Math.floor(turn / players.length)
  if (round >= rounds) return null
  const playerAt = (seat: number): string => players[seat % players.length] ?? ''
  const seat = round + (turn % players.length)
  const keeperSeat = seat + 1 + (round % (players.length - 1))
  return {
    round: round + 1,
    guesser: playerAt(seat),
    ...(keeper === 'players' && { keeper: playerAt(keeperSeat) }),
  }
}

/** `points` has one entry for each turn played. Players who tie share a place. */
export function standingsOf(
  setup: MatchSetup,
  points: number[],
): { playerId: string; points: number; turns: number; place: number }[] {
  const totals = setup.players.map((playerId) => {
    const own = points.filter((_, turn) => seatsAt(setup, turn)?.guesser === playerId)
    return { playerId, points: own.reduce((sum, each) => sum + each, 0), turns: own.length }
  })
  return totals
    .map((total) => ({
      ...total,
      place: 1 + totals.filter((other) => other.points > total.points).length,
    }))
    .toSorted((a, b) => a.place - b.place)
}
