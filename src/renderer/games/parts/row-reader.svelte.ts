export interface RowReader {
  /** The row that was read last, if any was. */
  readonly pointed: number[]
  keys: Record<string, () => void>
}

/** Up and Down read the earlier rows, for a player who cannot glance at them. */
export function rowReader<Row>(rows: () => Row[], read: (row: Row, at: number) => void): RowReader {
  const count = $derived(rows().length)
  // A new row starts the reading afresh, from below the last.
  let at = $derived(count)

  function step(by: number): void {
    at = Math.max(0, Math.min(count - 1, at + by))
    const row = rows()[at]
    if (row) read(row, at)
  }

  return {
    get pointed() {
      return at < count ? [at] : []
    },
    keys: { arrowup: () => step(-1), arrowdown: () => step(1) },
  }
}
