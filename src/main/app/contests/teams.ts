import { message, verbatim } from '#catalogue/message'
import type { Move } from '#contract/moves'
import { ok, refuse, type Result } from '#contract/result'
import type { Setup } from '#contract/setup'
import { TEAM_LIMITS, type TeamsSetup, type TeamsView } from '#contract/teams'
import { oneLine } from '../../engine/core/names'
import { apply, isOver, play, replay, viewOf, type Round } from '../../engine/core/round'
import { teamAt, teamTotals } from '../../engine/core/turns'
import { GAMES } from '../../engine/games'
import type { TeamsRow } from '../../storage/rows'
import { untimed, type ActiveRound } from '../active-round'
import { listProgress } from '../library/progress'
import { servicesFor } from '../library/services'
import { dealRound } from '../play/dealer'
import { roundView } from '../play/view'
import { NOBODY } from '../players/players'
import type { World } from '../world'

const ID = 'teams'

function pointsIn({ game, state }: Round): number[] {
  return game.teams?.points(state) ?? []
}

function teamsView(world: World, { setup, earlier, roundId, record }: TeamsRow): TeamsView {
  const round = replay(record)
  const guesses = pointsIn(round)
  const totals = teamTotals(setup.names.length, [...earlier, guesses])
  const teamOf = (guess: number): number => teamAt(totals.length, earlier.length, guess)
  const gained = guesses.at(-1)
  const view = roundView(world, untimed(roundId, NOBODY, round))
  return {
    setup,
    teams: totals.map((points, at) => ({
      name: setup.names[at]
        ? verbatim(setup.names[at])
        : message('teams.numbered', { number: at + 1 }),
      points,
      place: 1 + totals.filter((other) => other > points).length,
    })),
    roundNumber: earlier.length + 1,
    round: {
      ...view,
      ranked: false,
      hintOnOffer: false,
      reviewable: false,
      shareable: false,
      next: [],
    },
    ...(!isOver(round) && { turn: teamOf(guesses.length) }),
    ...(gained ? { gain: { team: teamOf(guesses.length - 1), points: gained } } : {}),
    over: isOver(round) && earlier.length + 1 >= setup.rounds,
  }
}

function keep(world: World, row: TeamsRow): Result<TeamsView> {
  world.profile.teams.put(row)
  return ok(teamsView(world, row))
}

function secretOf(round: Round): string {
  const shown = apply(round, { type: 'give-up' })
  return String(viewOf(shown.ok ? shown.value : round).secret)
}

/** Teams are nobody's: their rounds count for no player, and leave each one's own round alone. */
async function dealUnasked(
  world: World,
  game: Setup,
  asked: string[],
): Promise<Result<ActiveRound>> {
  // A pass through a list may end in mid-game. A word can then come up at most once in each pass.
  for (let redeals = 2 * asked.length; ; redeals--) {
    const dealt = await dealRound(world, NOBODY, game, undefined, asked)
    if (!dealt.ok || redeals === 0 || !asked.includes(secretOf(dealt.value.round))) return dealt
  }
}

async function dealNext(
  world: World,
  { setup, earlier, asked = [] }: Pick<TeamsRow, 'setup' | 'earlier' | 'asked'>,
): Promise<Result<TeamsView>> {
  const dealt = await dealUnasked(world, setup.game, asked)
  if (!dealt.ok) return dealt
  const { roundId, round } = dealt.value
  // A short list makes a short game.
  const rounds = Math.min(setup.rounds, listProgress(world, dealt.value)?.size ?? Infinity)
  return keep(world, {
    id: ID,
    mode: setup.game.mode,
    setup: { ...setup, rounds: Math.max(rounds, earlier.length + 1) },
    earlier,
    asked,
    roundId,
    record: round.record,
  })
}

function noTeams(): Result<never> {
  return refuse('no-teams', message('teams.none'))
}

export function currentTeams(world: World): TeamsView | null {
  const row = world.profile.teams.get(ID)
  return row ? teamsView(world, row) : null
}

export async function startTeams(world: World, asked: TeamsSetup): Promise<Result<TeamsView>> {
  const { minTeams: min, maxTeams: max, maxRounds, nameLength } = TEAM_LIMITS
  const names = asked.names.map(oneLine)
  const named = names.filter(Boolean).map((name) => name.toLowerCase())
  const { teams, match } = GAMES[asked.game.mode]
  if (!teams || !match) return refuse('bad-teams', message('teams.not-this-game'))
  if (names.length < min || names.length > max)
    return refuse('bad-teams', message('teams.count', { min, max }))
  if (asked.rounds < 1 || asked.rounds > maxRounds)
    return refuse('bad-teams', message('match.round-count', { max: maxRounds }))
  if (names.some((name) => [...name].length > nameLength))
    return refuse('bad-name', message('player.long-name', { most: nameLength }))
  if (new Set(named).size < named.length) return refuse('name-taken', message('teams.same-name'))
  const fair = match.fairSetup(asked.game)
  if (!fair.ok) return fair
  return dealNext(world, { setup: { names, rounds: asked.rounds, game: fair.value }, earlier: [] })
}

export async function playTeams(world: World, move: Move): Promise<Result<TeamsView>> {
  const row = world.profile.teams.get(ID)
  if (!row) return noTeams()
  if (move.type === 'hint') return refuse('no-hint', message('round.no-hints'))
  const round = await play(replay(row.record), move, servicesFor(world, row.record.setup.mode))
  return round.ok ? keep(world, { ...row, record: round.value.record }) : round
}

export async function nextTeamsRound(world: World): Promise<Result<TeamsView>> {
  const row = world.profile.teams.get(ID)
  if (!row) return noTeams()
  const view = teamsView(world, row)
  if (view.turn !== undefined || view.over) return ok(view)
  const round = replay(row.record)
  return dealNext(world, {
    setup: row.setup,
    earlier: [...row.earlier, pointsIn(round)],
    asked: [...(row.asked ?? []), secretOf(round)],
  })
}

export function endTeams(world: World): Result<null> {
  world.profile.teams.delete(ID)
  return ok(null)
}
