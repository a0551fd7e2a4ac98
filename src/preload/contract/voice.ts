export const PACES = ['slow', 'steady', 'normal', 'quick'] as const
export type Pace = (typeof PACES)[number]

/** By language and lower-case letter. A letter that is its own name is left out. */
export type LetterNames = Record<string, Record<string, string>>
