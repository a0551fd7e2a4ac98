import { randomUUID } from 'node:crypto'
import { message } from '#catalogue/message'
import { MATCH_LIMITS, type KeptSecret, type MatchSetup, type MatchView } from '#contract/match'
import type { Player } from '#contract/players'
import { ok, refuse, type Result } from '#contract/result'
import type { Setup } from '#contract/setup'
import { summaryOf } from '../../engine/core/round'
import { standingsOf, turnAt } from '../../engine/core/turns'
import { GAMES, wordsFor } from '../../engine/games'
import type { MatchRow } from '../../storage/rows'
import type { ActiveRound, Earned } from '../active-round'
import { unknownList } from '../library/lists'
import { findList } from '../library/playable'
import { dealRound } from '../play/dealer'
import { findPlayer, NOBODY, publicPlayer, unknownPlayer } from '../players/players'
import { endMatch, findInSlot, matchSlot } from '../records/in-progress'
import type { World } from '../world'

function savedMatch(world: World): MatchRow | undefined {
  return world.profile.match
    .all()
    .find((row) => row.players.every((id) => findPlayer(world.profile, id)))
}

/** The match's game, at the player's own level if they have one. */
function gameFor({ game, levels }: MatchSetup, playerId: string): Result<Setup> {
  const { match } = GAMES[game.mode]
  const own = levels && Object.hasOwn(levels, playerId) ? levels[playerId] : undefined
  const level = match?.levels.find(({ id }) => id === own)
  if (own !== undefined && !level) return refuse('bad-match', message('match.unknown-level'))
  return match?.fairSetup(Object.assign({}, game, level?.setup)) ?? ok(game)
}

function presentMatch(world: World, { id, points, ...setup }: MatchRow): MatchView {
  const playerOf = (playerId: string): Player => {
    const player = findPlayer(world.profile, playerId)
    if (!player) throw new Error('A match has lost one of its players.')
    return publicPlayer(player)
  }
  const next = turnAt(setup, points.length)
  const own = next && gameFor(setup, next.guesser)
  const turn = next && {
    game: own?.ok ? own.value : setup.game,
    round: next.round,
    guesser: playerOf(next.guesser),
    ...(next.keeper && { keeper: playerOf(next.keeper) }),
    begun: findInSlot(world, matchSlot({ id, turn: points.length })) !== null,
  }
  const standings = standingsOf(setup, points).map(({ playerId, ...standing }) => ({
    player: playerOf(playerId),
    ...standing,
  }))
  return { setup, standings, ...(turn && { turn }) }
}

export function currentMatch(world: World): MatchView | null {
  const match = savedMatch(world)
  return match ? presentMatch(world, match) : null
}

export function startMatch(world: World, setup: MatchSetup): Result<MatchView> {
  const { minPlayers, maxPlayers, maxRounds } = MATCH_LIMITS
  if (!GAMES[setup.game.mode].match) return refuse('bad-input', message('bridge.not-understood'))
  const players = [...new Set(setup.players)]
  if (players.length < minPlayers || players.length > maxPlayers) {
    return refuse('bad-match', message('match.player-count', { min: minPlayers, max: maxPlayers }))
  }
  if (!players.every((id) => findPlayer(world.profile, id))) return unknownPlayer()
  if (setup.rounds < 1 || setup.rounds > maxRounds) {
    return refuse('bad-match', message('match.round-count', { max: maxRounds }))
  }
  const fair = gameFor({ ...setup, levels: undefined }, NOBODY)
  if (!fair.ok) return fair
  const refused = players.map((id) => gameFor(setup, id)).find((own) => !own.ok)
  if (refused) return refused
  const words = wordsFor(fair.value)
  if (words?.from === 'list' && !findList(world, words.list)) return unknownList()

  endMatch(world)
  const match = { ...setup, id: randomUUID(), players, game: fair.value, points: [] }
  world.profile.match.put(match)
  return ok(presentMatch(world, match))
}

/** The next turn as it was left, or else a new round for it. */
export async function turnRound(world: World, secret?: KeptSecret): Promise<Result<ActiveRound>> {
  const saved = savedMatch(world)
  const next = saved && turnAt(saved, saved.points.length)
  if (!next) return refuse('no-turn', message('match.no-turn'))
  const match = { id: saved.id, turn: saved.points.length }
  const begun = findInSlot(world, matchSlot(match))
  if (begun) return ok(begun)

  if (next.keeper && !secret) return refuse('no-secret', message('match.no-secret'))
  const own = gameFor(saved, next.guesser)
  if (!own.ok) return own
  const kept = next.keeper && secret && GAMES[own.value.mode].friend?.withSecret(own.value, secret)
  const setup = kept || own.value
  // The players go through a list together, or one would get a word that another has just had.
  const active = await dealRound(
    world,
    wordsFor(setup)?.from === 'list' ? NOBODY : next.guesser,
    setup,
  )
  return active.ok ? ok({ ...active.value, playerId: next.guesser, match }) : active
}

/** Adds a turn's points to its match. Between players at different levels they are evened out. */
export function recordTurn(
  world: World,
  { match, round, outcome }: ActiveRound,
): Partial<Earned> | undefined {
  const saved = match && world.profile.match.get(match.id)
  if (!saved || saved.points.length !== match.turn) return undefined
  const isEvened = saved.levels && !summaryOf(round).helped
  const score = (isEvened ? round.game.match?.evenScore(round.state) : outcome?.score) ?? 0
  world.profile.match.put({ ...saved, points: [...saved.points, score] })
  return { score }
}
