/** Groups digits in threes. By hand, because the first use of Intl slows the launch. */
export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',')
}

export function formatSpan({ min, max }: { min: number; max: number }): string {
  return `${formatNumber(min)} to ${formatNumber(max)}`
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`
}
