/** For what should not hold up the frame that shows a move's answer. */
export function afterPaint(run: () => void): void {
  // A task that is posted from an animation frame runs once that frame has been painted.
  requestAnimationFrame(() => setTimeout(run))
}
