import type { RoundView } from '#contract/round'
import type { Game } from '../game'
import { endRun, timeLeft } from '../occasions/clock'
import { elapsedOf, type ActiveRound } from './active-round'
import { activeRound, setActiveRound } from './current'
import { roundView } from './view'

// A run's time is saved this often, so that killing the app does not win thinking time back.
const CHECKPOINT_MS = 5000
// An alarm this late was slept through, and not every system says when it sleeps.
const SLEEP_MS = 15_000

function setAlarm(game: Game, active: ActiveRound): void {
  clearTimeout(game.alarm)
  if (active.runningSince === null) return
  const delay = Math.min(CHECKPOINT_MS, Math.ceil(timeLeft(game, active) ?? Infinity))
  const elapsedMs = elapsedOf(game, active)
  const wallTime = game.now().getTime()

  function ring(): void {
    // A move may have got in first, and set an alarm of its own.
    if (game.alarm !== alarm) return
    const active = activeRound(game)
    if (!active || active.runningSince === null) return
    // Sleep that counts as playing time moves both clocks on.
    const gap = Math.min(elapsedOf(game, active) - elapsedMs, game.now().getTime() - wallTime)
    if (gap > SLEEP_MS) {
      game.emit({ type: 'round', round: show(game, { ...active, elapsedMs, runningSince: null }) })
    } else if (active.clock) show(game, checkedRound(game) ?? active)
    else setAlarm(game, active)
  }
  const alarm = setTimeout(() => void game.inTurn(ring), delay).unref()
  game.alarm = alarm
}

/** Makes a round the current one, and gives its view. */
export function show(game: Game, active: ActiveRound): RoundView {
  setActiveRound(game, active)
  setAlarm(game, active)
  return roundView(game, active)
}

/** The current round. A run whose time is up is ended first, whichever call finds it so. */
export function checkedRound(game: Game): ActiveRound | null {
  const active = activeRound(game)
  if (active && (timeLeft(game, active) ?? 1) <= 0) {
    game.emit({ type: 'round', round: show(game, endRun(game, active)) })
  }
  return activeRound(game)
}
