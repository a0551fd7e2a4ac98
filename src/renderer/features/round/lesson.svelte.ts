import type { Path } from '#contract/path'
import type { RoundView } from '#contract/round'
import { bridge } from '../../state/app.svelte'
import { attempt } from '../../state/messages.svelte'

export interface LessonInHand extends Pick<Path, 'stars' | 'goal'> {
  /** The round on show has just passed it. */
  passed: boolean
}

/** Follows the stars of a beginner's lesson from round to round. */
export function watchLesson(round: () => RoundView): { readonly now?: LessonInHand } {
  let now = $state.raw<LessonInHand>()
  let begun: { id: string; at: number } | undefined

  const hasLesson = $derived.by(() => {
    const { setup, list, byFriend } = round()
    return 'beginner' in setup && setup.beginner && !list && !byFriend
  })
  const id = $derived(round().id)
  const mode = $derived(round().mode)
  const playerId = $derived(round().playerId)
  const over = $derived(round().status !== 'playing')

  $effect(() => {
    const asked = { id, mode, over }
    if (!hasLesson) return void (now = undefined)
    void attempt(bridge.paths(playerId)).then((paths) => {
      const path = paths?.find((each) => each.mode === asked.mode)
      if (!path) return void (now = undefined)
      if (!asked.over) begun = { id: asked.id, at: path.at }
      const passed = begun?.id === asked.id && path.at > begun.at
      now = { passed, goal: path.goal, stars: passed ? path.goal : path.stars }
    })
  })

  return {
    get now() {
      return now
    },
  }
}
