/** For what should not hold up the frame that shows a move's answer. */
export function afterPaint(run: () => void): void {
  // A task that is posted from an animation frame runs once that frame has been painted.
  requestAnimationFrame(() => setTimeout(run))
}

/**
 * How many of a long run of rows to draw: a screenful at first, so that the screen opens at once,
 * and another whenever the page has nothing else to do.
 */
export function drawGradually(screenful: number, total: () => number): { readonly count: number } {
  let count = $state(screenful)
  $effect(() => {
    if (count >= total()) return
    const waiting = requestIdleCallback(() => (count += screenful))
    return () => cancelIdleCallback(waiting)
  })
  return {
    get count() {
      return count
    },
  }
}
