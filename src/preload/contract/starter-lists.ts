import { message, type Message } from '../catalogue/message'

/** A starter list's id is this, its language, and its key in that language's lists.tsv. */
export const STARTER_PREFIX = 'starter-'

/** The lists that players get until they choose one: a beginner's, and a reader's. */
const FIRST_LISTS: Record<string, [string, string]> = {
  'en-GB': ['dolch-nouns-1', 'year-2-1'],
  'en-US': ['dolch-nouns-1', 'dolch-1-1'],
}

export function firstStarterId(language: string, variety: string, beginner: boolean): string {
  const [easiest, usual] = FIRST_LISTS[`${language}-${variety}`] ?? ['grade-1-1', 'grade-2-1']
  return `${STARTER_PREFIX}${language}-${beginner ? easiest : usual}`
}

/**
 * The lists that the schools’ own have replaced stay for those who used them. This names one, from
 * its id or from the source of one of its words.
 */
export function formerStarterName(id: string): Message | undefined {
  const [, age, number] = /starter-en-(\d+)-(\d+)$/.exec(id) ?? []
  return age ? message('starter.name', { age: Number(age), number: Number(number) }) : undefined
}
