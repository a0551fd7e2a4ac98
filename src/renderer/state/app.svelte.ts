import type { AppEvent, Overview, Figures } from '#contract/app'
import type { Player } from '#contract/players'
import type { RoundView } from '#contract/round'
import type { Settings } from '#contract/settings'
import { visit } from './navigation.svelte'
import { askingForPin } from './pin.svelte'
import { required } from './required'
import { loadCatalogue } from './text.svelte'

export const bridge = askingForPin(window.guesswork)

/** The last word from the main process. `connect` fills it in. */
class AppState {
  overview = $state.raw() as Overview
  round = $state.raw<RoundView | null>(null)
  rules = $state.raw() as Figures
  version = ''
  showingShortcuts = $state(false)
  /** The question whether to give up a begun round for another. */
  replacing = $state.raw<{ round: RoundView; answer(replace: boolean): void }>()

  get settings(): Settings {
    return this.overview.settings
  }

  get player(): Player {
    const { players, settings } = this.overview
    // A player who was just added can be chosen a moment before the news of them arrives.
    return (players.find(({ id }) => id === settings.playerId) ?? players[0]) as Player
  }
}

export const app = new AppState()

// Whose round `app.round` is. The settings cannot tell, as `change` runs ahead of the answer.
let loadedFor = ''

function receive(event: AppEvent): void {
  if (event.type === 'overview') {
    const languages = ['locale', 'wordsLanguage'] as const
    const retold = languages.some((each) => event.overview[each] !== app.overview?.[each])
    if (retold || event.overview.settings.playerId !== loadedFor) void reload()
    app.overview = event.overview
    // Each player has a round of their own.
    void bridge.currentRound().then((round) => round.ok && (app.round = round.value))
  } else if (event.type === 'round') app.round = event.round
  else if (event.to === 'shortcuts') app.showingShortcuts = true
  else visit({ name: event.to })
}

/** For another player or language, as the rules and the round hold text. */
async function reload(): Promise<void> {
  // In this order, the page sets up its translator while the snapshot is made.
  const [, snapshot] = await Promise.all([loadCatalogue(), required(bridge.snapshot())])
  const { rules, round, version, ...overview } = snapshot
  Object.assign(app, { rules, round, version, overview })
  loadedFor = overview.settings.playerId
}

export async function connect(): Promise<void> {
  bridge.onEvent(receive)
  await reload()
  const { round } = app
  const revived = location.search === '?revived'
  if (round && (round.status === 'playing' || revived)) visit({ name: 'round' })
}

export function change(changes: Partial<Settings>): void {
  // Shown at once, so that a key pressed straight after sees the new value.
  app.overview = { ...app.overview, settings: { ...app.settings, ...changes } }
  void bridge.changeSettings(changes)
}

/** Whether a player is just starting to read, so that nothing may wait for them to read it. */
export function isBeginner(playerId = app.player.id): boolean {
  return app.overview.players.some(({ id, stage }) => id === playerId && stage === 'starting')
}
