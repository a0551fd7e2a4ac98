import type { Destination } from '#contract/app'
import type { ModeName, Setup } from '#contract/setup'
import type { ListDraft } from '../features/lists/draft.svelte'

export type Route =
  | {
      name:
        | 'menu'
        | 'first-games'
        | 'round'
        | 'daily'
        | 'match'
        | 'training'
        | 'challenge'
        | 'players'
        | 'teachers'
        | 'class'
        | 'register'
        | 'week'
        | Exclude<Destination, 'shortcuts'>
    }
  | { name: 'leaderboard'; setup: Setup; highlight: string }
  | { name: 'past-daily'; mode: ModeName; date: string }
  | { name: 'teams' | 'worksheets' | 'report'; listId?: string }
  | { name: 'review'; roundId: string }
  | { name: 'editor'; draft: ListDraft }

const MENU: Route = { name: 'menu' }

let trail = $state.raw<Route[]>([])

export function currentRoute(): Route {
  return trail.at(-1) ?? MENU
}

/** Visiting a screen that is already on the trail goes back to it, so the trail has no loops. */
export function visit(route: Route): void {
  const at = trail.findIndex(({ name }) => name === route.name)
  if (route.name === 'menu') trail = []
  else if (route.name !== 'round' || currentRoute().name !== 'round') {
    trail = [...(at < 0 ? trail : trail.slice(0, at)), route]
  }
}

export function goBack(): void {
  trail = trail.slice(0, -1)
}
