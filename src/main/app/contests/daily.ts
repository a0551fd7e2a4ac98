import { message } from '#catalogue/message'
import { PAST_DAYS, type DailyResult, type DailyView } from '#contract/daily'
import { ok, refuse, type Result } from '#contract/result'
import type { PastDaily } from '#contract/round'
import type { ModeName, Setup } from '#contract/setup'
import { dateOf, dayOf, dayOfDate, localDate, streaksOf } from '../../engine/core/calendar'
import { apply, isOver, replay, summaryOf, viewOf } from '../../engine/core/round'
import { dailyLanguage, dailySetup, GAMES, MODE_NAMES } from '../../engine/games'
import { untimed, type ActiveRound } from '../active-round'
import { dealRound } from '../play/dealer'
import { roundView } from '../play/view'
import { currentPlayerId } from '../players/players'
import { optionsOf } from '../players/settings'
import { dailySlot, findInSlot } from '../records/in-progress'
import { roundsOf } from '../records/log'
import type { World } from '../world'

/** A day's puzzle as the player left it, or else a new one. */
export async function dailyRound(
  world: World,
  playerId: string,
  asked: Setup,
  date?: string,
): Promise<Result<ActiveRound>> {
  const setup = dailySetup(asked.mode, dailyLanguage(asked)) ?? asked
  const today = dayOf(world.now())
  const daily = date ?? dateOf(today)
  const day = dayOfDate(daily)
  if (day > today) return refuse('daily-early', message('daily.not-yet'))
  // The 30th of February is read as a day in March.
  if (!(day >= today - PAST_DAYS) || dateOf(day) !== daily) {
    return refuse('daily-gone', message('daily.gone', { days: PAST_DAYS }))
  }
  const late = day < today && { late: true }
  const slot = dailySlot(playerId, setup, daily)
  const begun = findInSlot(world, slot)
  if (begun) return ok(isOver(begun.round) ? begun : { ...begun, ...late })
  if (world.profile.dailies.get(slot)) return refuse('daily-done', message('daily.done'))

  const active = await dealRound(world, playerId, setup, day)
  return active.ok ? ok({ ...active.value, daily, ...late }) : active
}

/** A daily counts for its own date, and only once. */
export function recordDaily(
  world: World,
  { daily, late, playerId, round }: ActiveRound,
): undefined {
  const { setup } = round.record
  if (!daily) return
  const id = dailySlot(playerId, setup, daily)
  if (world.profile.dailies.get(id)) return
  const { status, guesses } = viewOf(round)
  const { helped, trail } = summaryOf(round)
  const won = status === 'won' && !helped
  const language = dailyLanguage(setup)
  world.profile.dailies.put({
    id,
    mode: setup.mode,
    playerId,
    date: daily,
    language,
    won,
    guesses,
    trail,
    ...(late && { late }),
  })
}

export function dailyView(world: World, monthsBack?: number): DailyView {
  const { playerId, wordsLanguage } = optionsOf(world)
  const today = dayOf(world.now())
  const now = world.now()
  const since =
    monthsBack === undefined
      ? ''
      : localDate(new Date(now.getFullYear(), now.getMonth() - monthsBack))
  const all = world.profile.dailies.within(playerId).all()
  const results = all
    .filter(({ date }) => date >= since)
    .map(({ date, mode, language = 'en', won, guesses, trail, late }): DailyResult => {
      const name = GAMES[mode].daily?.title(date) ?? date
      const title = language === 'en' ? name : message('words.board-in', { board: name, language })
      const share = won
        ? message('daily.share-solved', { title, guesses, trail })
        : message('daily.share-unsolved', { title, trail })
      const result = { date, mode, won, guesses, trail, share }
      return { ...result, ...(late && { late }), ...(language !== 'en' && { language }) }
    })
  const solvedDates = all.filter(({ won, late }) => won && !late).map(({ date }) => date)
  const begun = MODE_NAMES.filter((mode) => {
    const setup = dailySetup(mode, wordsLanguage)
    const active = setup && findInSlot(world, dailySlot(playerId, setup, dateOf(today)))
    return active && !isOver(active.round)
  })
  const earliest = dateOf(today - PAST_DAYS)
  return { today: dateOf(today), earliest, ...streaksOf(solvedDates, today), results, begun }
}

function asPlayed(world: World, playerId: string, setup: Setup, date: string): ActiveRound | null {
  const slot = dailySlot(playerId, setup, date)
  const kept = findInSlot(world, slot)
  if (kept && isOver(kept.round)) return kept
  const row = roundsOf(world.profile, playerId).find(
    (row) => row.daily === date && dailySlot(playerId, row.record.setup, date) === slot,
  )
  return row ? { ...untimed(row.roundId, playerId, replay(row.record)), daily: date } : null
}

/** A daily that the current player has finished. Looking at it changes nothing. */
export async function pastDaily(
  world: World,
  mode: ModeName,
  date: string,
  language = optionsOf(world).wordsLanguage,
): Promise<Result<PastDaily>> {
  const playerId = currentPlayerId(world.profile)
  const setup = dailySetup(mode, language)
  if (!setup || !world.profile.dailies.get(dailySlot(playerId, setup, date))) {
    return refuse('daily-not-done', message('daily.not-done'))
  }
  const played = asPlayed(world, playerId, setup, date)
  if (played) return ok({ secret: viewOf(played.round).secret, round: roundView(world, played) })

  // Release 1 backed up a daily's result without its moves, but the date still gives the answer.
  const dealt = await dealRound(world, playerId, setup, dayOfDate(date))
  const shown = dealt.ok ? apply(dealt.value.round, { type: 'give-up' }) : dealt
  return shown.ok ? ok({ secret: viewOf(shown.value).secret }) : shown
}
