export function percentile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b)
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? NaN
}

export function median(values: number[]): number {
  return percentile(values, 0.5)
}

export function printTable(rows: string[][]): void {
  const [head = [], ...body] = rows
  for (const row of [head, head.map(() => '---'), ...body]) console.log(`| ${row.join(' | ')} |`)
}

/** A table row that sets a figure beside the one that it is compared with. */
export function compared(
  name: string,
  value: number,
  base: number,
  unit: string,
  most: number,
): string[] {
  const shown = (figure: number): string => `${figure.toFixed(figure < 100 ? 1 : 0)} ${unit}`
  return [name, shown(value), shown(base), `${(value / base).toFixed(2)} ×`, `${most} ×`]
}
