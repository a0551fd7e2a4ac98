import { message, type Message } from '../catalogue/message'

/** Each age has a few starter lists, numbered from 1. */
export function starterId(language: string, age: number, number: number): string {
  return `starter-${language}-${age}-${number}`
}

/** What to call a starter list, from its id or from the source of one of its words. */
export function starterName(id: string): Message | undefined {
  const [, age, number] = /starter-\w+-(\d+)-(\d+)$/.exec(id) ?? []
  return age ? message('starter.name', { age: Number(age), number: Number(number) }) : undefined
}
