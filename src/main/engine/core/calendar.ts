export const DAY_MS = 86_400_000

/** The local calendar date as days since 1970, whatever the length of the day. */
export function dayOf(moment: Date): number {
  return Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) / DAY_MS
}

/** YYYY-MM-DD */
export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10)
}

/** YYYY-MM-DD, by the local calendar. */
export function localDate(moment: Date): string {
  return dateOf(dayOf(moment))
}

export function oldestFirst(a: { at: string }, b: { at: string }): number {
  return Date.parse(a.at) - Date.parse(b.at)
}

export function dayOfDate(date: string): number {
  return Date.parse(date) / DAY_MS
}

/** A streak lives on through today until today is over. */
export function streaksOf(dates: string[], today: number): { streak: number; bestStreak: number } {
  const days = new Set(dates.map(dayOfDate))
  const runUpTo = (last: number): number => {
    let length = 0
    while (days.has(last - length)) length++
    return length
  }
  const ends = [...days].filter((day) => !days.has(day + 1))
  return {
    streak: runUpTo(today) || runUpTo(today - 1),
    bestStreak: Math.max(0, ...ends.map(runUpTo)),
  }
}
