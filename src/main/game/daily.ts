import type { DailyResult, DailyView } from '#contract/daily'
import { ok, refuse, type Result } from '#contract/result'
import type { GuessingSetup } from '#contract/setup'
import { counted } from '#contract/wording'
import { dateOf, dayOf, streaksOf } from '../engine/calendar'
import { tallyOf, viewOf } from '../engine/round'
import type { Game } from './game'
import { settingsOf } from './household'
import { seat } from './seating'
import { dailySlot, findInSlot, type Sitting } from './sitting'

const PUZZLE_NAMES = { 'guess-number': 'number', hangman: 'word' }

/** Today's puzzle as the player left it, or else a new one. */
export async function seatDaily(
  game: Game,
  playerId: string,
  mode: GuessingSetup['mode'],
): Promise<Result<Sitting>> {
  const day = dayOf(game.now())
  const daily = dateOf(day)
  const slot = dailySlot(playerId, mode, daily)
  const begun = findInSlot(game, slot)
  if (begun) return ok(begun)
  if (game.profile.dailies.get(slot))
    return refuse('daily-done', 'You have played this day’s puzzle.')

  const sitting = await seat(game, playerId, { mode, daily: true }, day)
  return sitting.ok ? ok({ ...sitting.value, daily }) : sitting
}

/** A daily counts for the date on which it was begun, and only once. */
export function recordDaily(game: Game, { daily, playerId, round }: Sitting): void {
  const { setup } = round.record
  if (!daily || !('daily' in setup)) return
  const id = dailySlot(playerId, setup.mode, daily)
  if (game.profile.dailies.get(id)) return
  const { status, guesses } = viewOf(round)
  const { helped, trail } = tallyOf(round)
  const won = status === 'won' && !helped
  game.profile.dailies.put({ id, mode: setup.mode, playerId, date: daily, won, guesses, trail })
}

export function dailyView(game: Game): DailyView {
  const { playerId } = settingsOf(game.profile)
  const today = dayOf(game.now())
  const results = game.profile.dailies
    .all()
    .filter((row) => row.playerId === playerId)
    .map(({ date, mode, won, guesses, trail }): DailyResult => {
      const verdict = won ? `Solved in ${counted(guesses, 'guess', 'guesses')}` : 'Not solved'
      const share = `Guesswork daily ${PUZZLE_NAMES[mode]}, ${date}\n${verdict}\n${trail}`.trim()
      return { date, mode, won, guesses, share }
    })
  const solvedDates = results.filter(({ won }) => won).map(({ date }) => date)
  return { today: dateOf(today), ...streaksOf(solvedDates, today), results }
}
