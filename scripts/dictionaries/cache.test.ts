import { basename } from 'node:path'
import { expect, test } from 'vitest'
import { inputsOf } from './cache'

test('a dictionary is prepared again when the code that spells its words changes', () => {
  const names = inputsOf('de', 'five-letters').map((file) => basename(file))
  expect(names).toEqual(expect.arrayContaining(['alphabets.ts', 'whole-word.ts', 'secrets.ts']))
})
