import { message } from '#catalogue/message'
import type { DailyResult, DailyView } from '#contract/daily'
import { ok, refuse, type Result } from '#contract/result'
import type { Setup } from '#contract/setup'
import { dateOf, dayOf, streaksOf } from '../../engine/calendar'
import { dailyLanguage, dailySetup, MODE_NAMES, MODES } from '../../engine/modes'
import { isOver, summaryOf, viewOf } from '../../engine/round'
import type { Game } from '../game'
import { optionsOf } from '../players/word-options'
import type { ActiveRound } from '../rounds/active-round'
import { dailySlot, findInSlot } from '../rounds/current'
import { dealRound } from '../rounds/dealer'

/** Today's puzzle as the player left it, or else a new one. */
export async function dailyRound(
  game: Game,
  playerId: string,
  asked: Setup,
): Promise<Result<ActiveRound>> {
  const setup = dailySetup(asked.mode, dailyLanguage(asked)) ?? asked
  const day = dayOf(game.now())
  const daily = dateOf(day)
  const slot = dailySlot(playerId, setup, daily)
  const begun = findInSlot(game, slot)
  if (begun) return ok(begun)
  if (game.profile.dailies.get(slot)) return refuse('daily-done', message('daily.done'))

  const active = await dealRound(game, playerId, setup, day)
  return active.ok ? ok({ ...active.value, daily }) : active
}

/** A daily counts for the date on which it was begun, and only once. */
export function recordDaily(game: Game, { daily, playerId, round }: ActiveRound): void {
  const { setup } = round.record
  if (!daily) return
  const id = dailySlot(playerId, setup, daily)
  if (game.profile.dailies.get(id)) return
  const { status, guesses } = viewOf(round)
  const { helped, trail } = summaryOf(round)
  const won = status === 'won' && !helped
  const language = dailyLanguage(setup)
  game.profile.dailies.put({
    id,
    mode: setup.mode,
    playerId,
    date: daily,
    language,
    won,
    guesses,
    trail,
  })
}

export function dailyView(game: Game, monthsBack?: number): DailyView {
  const { playerId, wordsLanguage } = optionsOf(game)
  const today = dayOf(game.now())
  const now = game.now()
  const since =
    monthsBack === undefined
      ? ''
      : dateOf(dayOf(new Date(now.getFullYear(), now.getMonth() - monthsBack)))
  const all = game.profile.dailies.within(playerId).all()
  const results = all
    .filter(({ date }) => date >= since)
    .map(({ date, mode, language = 'en', won, guesses, trail }): DailyResult => {
      const name = MODES[mode].daily?.title(date) ?? date
      const title = language === 'en' ? name : message('words.board-in', { board: name, language })
      const share = won
        ? message('daily.share-solved', { title, guesses, trail })
        : message('daily.share-unsolved', { title, trail })
      return { date, mode, won, guesses, share, ...(language !== 'en' && { language }) }
    })
  const solvedDates = all.filter(({ won }) => won).map(({ date }) => date)
  const begun = MODE_NAMES.filter((mode) => {
    const setup = dailySetup(mode, wordsLanguage)
    const active = setup && findInSlot(game, dailySlot(playerId, setup, dateOf(today)))
    return active && !isOver(active.round)
  })
  return { today: dateOf(today), ...streaksOf(solvedDates, today), results, begun }
}
