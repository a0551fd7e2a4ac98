import type { DailyResult, DailyView } from '#contract/daily'
import type { ModeName, Setup } from '#contract/setup'
import { gameFor } from '../../games'
import { app, bridge } from '../../state/app.svelte'
import { formatLanguage } from '../../state/format'
import { attempt } from '../../state/messages.svelte'
import { formatSeries, t } from '../../state/text.svelte'

const REFRESH_MS = 60_000

/** The current player's dailies, kept fresh past midnight for as long as the caller is on show. */
export function watchDailies(monthsBack = () => 0): { view?: DailyView } {
  let view = $state.raw<DailyView>()
  const whose = $derived(`${app.player.id} ${app.overview.wordsLanguage}`)
  $effect.pre(() => {
    void whose
    const months = Math.max(0, monthsBack())
    const refresh = async (): Promise<unknown> => (view = await attempt(bridge.daily(months)))
    void refresh()
    const timer = setInterval(refresh, REFRESH_MS)
    addEventListener('focus', refresh)
    return () => {
      clearInterval(timer)
      removeEventListener('focus', refresh)
    }
  })
  return {
    get view() {
      return view
    },
  }
}

export interface DayPuzzle {
  mode: ModeName
  /** Only where the day has that game in two languages, or in another than the player's. */
  language?: string
  /** Absent for one that was played in another language. */
  setup?: Setup
  result?: DailyResult
}

/** Each game's puzzle in the player's language, and any that they finished in another. */
export function puzzlesOf({ results }: DailyView, date: string): DayPuzzle[] {
  return app.rules.modes.flatMap(({ mode, daily: setup }) => {
    if (!setup) return []
    const language = ('language' in setup && setup.language) || 'en'
    const played = results.filter((result) => result.date === date && result.mode === mode)
    const own = played.find((result) => (result.language ?? 'en') === language)
    const others = played
      .filter((result) => result !== own)
      .map((result) => ({ mode, result, language: result.language ?? 'en' }))
    return [{ mode, setup, result: own, ...(others.length > 0 && { language }) }, ...others]
  })
}

export function verdictOf({ won, guesses }: DailyResult): string {
  return won ? t('dailies.solved-in', { guesses }) : t('dailies.not-solved')
}

/** The whole day as text for a chat. It gives no answer away. */
export function shareText(daily: DailyView, date: string): string {
  const puzzles = puzzlesOf(daily, date)
  const solved = puzzles.filter(({ result }) => result?.won).length
  const parts = puzzles.flatMap(({ mode, result }) => {
    if (!result) return []
    const { language, late, trail } = result
    const puzzle = formatSeries([
      gameFor(mode).title,
      language && formatLanguage(language),
      late && t('dailies.late'),
    ])
    return `${t('dailies.state', { puzzle, state: verdictOf(result) })}\n${trail}`.trim()
  })
  const streak =
    date === daily.today && daily.streak > 0 && t('dailies.streak', { days: daily.streak })
  return [t('dailies.share-heading', { date, solved, puzzles: puzzles.length }), ...parts, streak]
    .filter(Boolean)
    .join('\n\n')
}
