import { previewWordList } from '../scripts/importer'
import { exportWordList } from '../src/main/importer/export'
import { kvtml, manyWords, xlsx } from '../src/main/importer/testing/files'
import { median, printTable } from './support/figures'

// Prints how long a word list takes to preview, by format and size.

const SIZES = [5_000, 25_000, 50_000]
const RUNS = 5

const clueFor = (word: string): string => `A clue, of sorts, for ${word}`
const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text)

const FORMATS: Record<string, (words: string[]) => Uint8Array> = {
  Text: (words) => utf8(words.join('\n')),
  'CSV with clues': (words) => {
    const clued = words.map((word) => ({ word, clue: clueFor(word) }))
    return utf8(exportWordList({ language: 'en', words: clued }, 'en-US'))
  },
  '`.xlsx` with clues': (words) => xlsx({ Words: words.map((word) => [word, clueFor(word)]) }),
  KVTML: (words) => utf8(kvtml(words.map((word) => [word]))),
}

async function medianMilliseconds(bytes: Uint8Array, size: number): Promise<number> {
  const times: number[] = []
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now()
    const result = await previewWordList({ name: 'Words', bytes })
    times.push(performance.now() - start)
    if (!result.ok) throw new Error(result.error.code)
    if (result.value.words.length !== size) throw new Error('Some words were not read.')
  }
  return median(times)
}

const rows = [['Preview', ...SIZES.map((size) => `${size.toLocaleString('en-GB')} words`)]]
for (const [name, write] of Object.entries(FORMATS)) {
  const cells = [name]
  for (const size of SIZES) {
    cells.push(`${Math.round(await medianMilliseconds(write(manyWords(size)), size))} ms`)
  }
  rows.push(cells)
}
printTable(rows)
