import type { RoundView } from '#contract/round'
import { elapsedOf, type ActiveRound } from '../active-round'
import { activeRound, setActiveRound } from '../records/in-progress'
import { keptFor, type World } from '../world'
import { endRun, timeLeft } from './clock'
import { roundView } from './view'

// A run's time is saved this often, so that killing the app does not win thinking time back.
const CHECKPOINT_MS = 5000
// An alarm this late was slept through, and not every system says when it sleeps.
const SLEEP_MS = 15_000

/** Rings now and then while a round runs, and when a run's time is up. */
const clockOf = keptFor<{ alarm: NodeJS.Timeout }>()

function setAlarm(world: World, active: ActiveRound): void {
  clearTimeout(clockOf(world).alarm)
  if (active.runningSince === null) return
  const delay = Math.min(CHECKPOINT_MS, Math.ceil(timeLeft(world, active) ?? Infinity))
  const elapsedMs = elapsedOf(world, active)
  const wallTime = world.now().getTime()

  function ring(): void {
    // A move may have got in first, and set an alarm of its own.
    if (clockOf(world).alarm !== alarm) return
    const active = activeRound(world)
    if (!active || active.runningSince === null) return
    // Sleep that counts as playing time moves both clocks on.
    const gap = Math.min(elapsedOf(world, active) - elapsedMs, world.now().getTime() - wallTime)
    if (gap > SLEEP_MS) {
      world.emit({
        type: 'round',
        round: show(world, { ...active, elapsedMs, runningSince: null }),
      })
    } else if (active.clock) show(world, checkedRound(world) ?? active)
    else setAlarm(world, active)
  }
  const alarm = setTimeout(() => void world.inTurn(ring), delay).unref()
  clockOf(world).alarm = alarm
}

/** Makes a round the current one, and gives its view. */
export function show(world: World, active: ActiveRound): RoundView {
  setActiveRound(world, active)
  setAlarm(world, active)
  return roundView(world, active)
}

/** The current round. A run whose time is up is ended first, whichever call finds it so. */
export function checkedRound(world: World): ActiveRound | null {
  const active = activeRound(world)
  if (active && (timeLeft(world, active) ?? 1) <= 0) {
    world.emit({ type: 'round', round: show(world, endRun(world, active)) })
  }
  return activeRound(world)
}
