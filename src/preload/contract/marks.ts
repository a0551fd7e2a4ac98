export const MARKS = ['here', 'elsewhere', 'absent'] as const

/** What one place of a try is told: its symbol is right, belongs in another place, or is not wanted. */
export type Mark = (typeof MARKS)[number]
