/** Only the rows near the view exist, which keeps 50,000 of them smooth. */
export const DRAWN_ROWS = 36
const SPARE_ROWS = 8

/** `scrolled` is the share of the list that lies above the view. */
export function firstDrawn(scrolled: number, count: number): number {
  return Math.max(0, Math.min(Math.floor(scrolled * count) - SPARE_ROWS, count - DRAWN_ROWS))
}
