import fs from 'node:fs'
import { expect, test } from 'vitest'
import { BACKED_UP, TABLE_NAMES } from './tables'

test('the manual lists every table, and says whether it is in a backup', () => {
  const manual = fs.readFileSync(new URL('../../../docs/saved-data.md', import.meta.url), 'utf8')
  const listed = [...manual.matchAll(/^\| (`[^|]+)\|.*\| (yes|no) +\|/gm)].flatMap(
    ([, names, answer]) => names.match(/\w+/g).map((name) => [name, answer === 'yes']),
  )
  expect(Object.fromEntries(listed)).toEqual(
    Object.fromEntries(TABLE_NAMES.map((name) => [name, BACKED_UP.includes(name)])),
  )
})
