import fs from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { replaceFile } from './replace-file'

let folder, file
beforeEach(() => {
  folder = fs.mkdtempSync(path.join(tmpdir(), 'guesswork-'))
  file = path.join(folder, 'scores.csv')
  fs.writeFileSync(file, 'old')
})
afterEach(() => {
  vi.restoreAllMocks()
  fs.rmSync(folder, { recursive: true })
})

test.each(['żółw', new TextEncoder().encode('żółw')])('a file is replaced by %j', async (text) => {
  await replaceFile(file, text)
  expect(fs.readFileSync(file, 'utf8')).toBe('żółw')
  expect(fs.readdirSync(folder)).toEqual(['scores.csv'])
})

test('a disk that fills up halfway leaves the old file', async () => {
  const full = Object.assign(new Error('No space left'), { code: 'ENOSPC' })
  vi.spyOn(fs, 'write')
    .mockImplementation((...args) => args.at(-1)(full))
    .mockImplementationOnce((...args) => args.at(-1)(null, 2, args[1]))
  await expect(replaceFile(file, 'newer')).rejects.toBe(full)
  expect(fs.readFileSync(file, 'utf8')).toBe('old')
})

test('a folder of that name is left as it is', async () => {
  await expect(replaceFile(folder, 'new')).rejects.toThrow()
  expect(fs.readFileSync(file, 'utf8')).toBe('old')
})
