import type { Settings } from '#contract/settings'

const ROWS = {
  qwerty: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
  qwertz: ['qwertzuiopü', 'asdfghjklöä', 'yxcvbnm'],
  azerty: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'],
}
/** Russian has one layout, whichever is used for Latin letters. */
const RUSSIAN_ROWS = ['йцукенгшщзхъ', 'фывапролджэ', 'ячсмитьбю']
const WIDEST_ROW = 14

export const ENGLISH_KEYS = [...'abcdefghijklmnopqrstuvwxyz']

function evenRows(keys: string[]): string[][] {
  const length = Math.ceil(keys.length / Math.ceil(keys.length / WIDEST_ROW))
  return keys.flatMap((_, at) => (at % length === 0 ? [keys.slice(at, at + length)] : []))
}

/** Keys that a typewriter layout has no place for end its last row, or get rows of their own. */
export function arrange(keys: string[], layout: Settings['layout']): string[][] {
  if (layout === 'abc') return evenRows(keys)
  const isRussian = [...RUSSIAN_ROWS.join('')].every((key) => keys.includes(key))
  const rows = (isRussian ? RUSSIAN_ROWS : ROWS[layout]).map((row) =>
    [...row].filter((key) => keys.includes(key)),
  )
  const others = keys.filter((key) => !rows.some((row) => row.includes(key)))
  const room = WIDEST_ROW - (rows.at(-1)?.length ?? 0)
  const beyondFullRows = others.length % WIDEST_ROW
  if (rows[0]?.length && beyondFullRows <= room) {
    rows.at(-1)?.push(...others.splice(0, beyondFullRows))
  }
  return [...rows, ...evenRows(others)].filter((row) => row.length > 0)
}
