import type { MatchSetup } from '#contract/match'
import { sum } from './arrays'

export interface MatchTurn {
  /** From 1. */
  round: number
  guesser: string
  keeper?: string
}

/** Who plays a turn, counted from 0, or null past the last. Start and keeper both rotate. */
export function turnAt({ players, rounds, keeper }: MatchSetup, turn: number): MatchTurn | null {
  const round = Math.floor(turn / players.length)
  if (round >= rounds) return null
  const playerAt = (index: number): string => players[index % players.length] ?? ''
  const index = round + (turn % players.length)
  const keeperIndex = index + 1 + (round % (players.length - 1))
  return {
    round: round + 1,
    guesser: playerAt(index),
    ...(keeper === 'players' && { keeper: playerAt(keeperIndex) }),
  }
}

/** `points` has one entry for each turn played. Players who tie share a place. */
export function standingsOf(
  setup: MatchSetup,
  points: number[],
): { playerId: string; points: number; turns: number; place: number }[] {
  const totals = setup.players.map((playerId) => {
    const own = points.filter((_, turn) => turnAt(setup, turn)?.guesser === playerId)
    return { playerId, points: sum(own), turns: own.length }
  })
  return totals
    .map((total) => ({
      ...total,
      place: 1 + totals.filter((other) => other.points > total.points).length,
    }))
    .toSorted((a, b) => a.place - b.place)
}

/** Teams guess in turn, and each round starts with the next of them. All count from 0. */
export function teamAt(teams: number, round: number, guess: number): number {
  return (round + guess) % teams
}

/** Each team's points, from what every guess of every round has earned. */
export function teamTotals(teams: number, rounds: number[][]): number[] {
  const earned = rounds.flatMap((guesses, round) =>
    guesses.map((points, guess) => ({ team: teamAt(teams, round, guess), points })),
  )
  return Array.from({ length: teams }, (_, own) =>
    earned.reduce((sum, { team, points }) => sum + (team === own ? points : 0), 0),
  )
}
