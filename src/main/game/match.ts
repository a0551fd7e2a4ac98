import { randomUUID } from 'node:crypto'
import { MATCH_LIMITS, type KeptSecret, type MatchSetup, type MatchView } from '#contract/match'
import type { Player } from '#contract/players'
import { ok, refuse, type Result } from '#contract/result'
import { fairSetup, seatsAt, standingsOf, withSecret } from '../engine/match'
import type { MatchRow } from '../storage/rows'
import type { Game } from './game'
import { findPlayer, publicPlayer, unknownPlayer } from './household'
import { seat } from './seating'
import { currentSitting, findInSlot, keep, matchSlot, type Sitting } from './sitting'

function savedMatch(game: Game): MatchRow | undefined {
  return game.profile.match
    .all()
    .find((row) => row.players.every((id) => findPlayer(game.profile, id)))
}

function presentMatch(game: Game, { id, points, ...setup }: MatchRow): MatchView {
  const playerOf = (playerId: string): Player => {
    const player = findPlayer(game.profile, playerId)
    if (!player) throw new Error('A match has lost one of its players.')
    return publicPlayer(player)
  }
  const seats = seatsAt(setup, points.length)
  const turn = seats && {
    round: seats.round,
    guesser: playerOf(seats.guesser),
    ...(seats.keeper && { keeper: playerOf(seats.keeper) }),
    begun: findInSlot(game, matchSlot({ id, turn: points.length })) !== null,
  }
  const standings = standingsOf(setup, points).map(({ playerId, ...standing }) => ({
    player: playerOf(playerId),
    ...standing,
  }))
  return { setup, standings, ...(turn && { turn }) }
}

export function currentMatch(game: Game): MatchView | null {
  const match = savedMatch(game)
  return match ? presentMatch(game, match) : null
}

export function endMatch(game: Game): void {
  game.profile.match.replace([])
  game.profile.shelf.remove((row) => row.match !== undefined)
  if (currentSitting(game)?.match) keep(game, null)
}

export function startMatch(game: Game, setup: MatchSetup): Result<MatchView> {
  const { minPlayers, maxPlayers, maxRounds } = MATCH_LIMITS
  const players = [...new Set(setup.players)]
  if (players.length < minPlayers || players.length > maxPlayers) {
    return refuse('bad-match', `Pick ${minPlayers} to ${maxPlayers} players.`)
  }
  if (!players.every((id) => findPlayer(game.profile, id))) return unknownPlayer()
  if (setup.rounds < 1 || setup.rounds > maxRounds) {
    return refuse('bad-match', `A match has 1 to ${maxRounds} rounds.`)
  }
  const fair = fairSetup(setup.game)
  if (!fair.ok) return fair

  endMatch(game)
  const match = { ...setup, id: randomUUID(), players, game: fair.value, points: [] }
  game.profile.match.put(match)
  return ok(presentMatch(game, match))
}

/** The next turn as it was left, or else a new round for it. */
export async function seatTurn(game: Game, secret?: KeptSecret): Promise<Result<Sitting>> {
  const saved = savedMatch(game)
  const seats = saved && seatsAt(saved, saved.points.length)
  if (!seats) return refuse('no-turn', 'No match is waiting for a turn.')
  const match = { id: saved.id, turn: saved.points.length }
  const begun = findInSlot(game, matchSlot(match))
  if (begun) return ok(begun)

  if (seats.keeper && !secret)
    return refuse('no-secret', 'The keeper has to choose a secret first.')
  const setup = seats.keeper && secret ? withSecret(saved.game, secret) : saved.game
  const sitting = await seat(game, seats.guesser, setup)
  return sitting.ok ? ok({ ...sitting.value, match }) : sitting
}

export function recordTurn(game: Game, { match }: Sitting, points: number): void {
  const saved = match && game.profile.match.get(match.id)
  if (!saved || saved.points.length !== match.turn) return
  game.profile.match.put({ ...saved, points: [...saved.points, points] })
  // The turn's finished round must never reach the disk ahead of its points.
  game.profile.match.save()
}
