/** Teams guess in turn, and each round starts with the next of them. All count from 0. */
export function teamAt(teams: number, round: number, guess: number): number {
  return (round + guess) % teams
}

/** Each team's points, from what every guess of every round has earned. */
export function teamPoints(teams: number, rounds: number[][]): number[] {
  const earned = rounds.flatMap((guesses, round) =>
    guesses.map((points, guess) => ({ team: teamAt(teams, round, guess), points })),
  )
  return Array.from({ length: teams }, (_, own) =>
    earned.reduce((sum, { team, points }) => sum + (team === own ? points : 0), 0),
  )
}
