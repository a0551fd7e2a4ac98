import type { Destination } from '#contract/app'
import type { ModeName, Setup } from '#contract/setup'

/** What each screen is given. Where that is a feature's own type, the feature adds the entry. */
export interface ScreenProps {
  album: { sticker?: string }
  leaderboard: { setup: Setup; highlight: string }
  'past-daily': { mode: ModeName; date: string; language: string }
  review: { roundId: string }
  teams: { listId?: string }
  worksheets: { listId?: string; isScript?: boolean }
  'pupil-report': { playerId: string }
  report: { listId?: string }
}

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
  | { [Name in keyof ScreenProps]: { name: Name } & ScreenProps[Name] }[keyof ScreenProps]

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
