import { readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
import { knownWords } from './scripts/dictionaries/known-words.ts'
import { dictionaries } from './scripts/dictionaries/plugin.ts'
import { pictures } from './scripts/pictures/plugin.ts'

const tests = ['src', 'scripts'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.test.ts'))
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`),
)
const mocking = tests.filter((file) => readFileSync(file, 'utf8').includes('vi.mock('))

export default defineConfig({
  plugins: [dictionaries(), knownWords(), pictures()],
  test: {
    // Loading the game and its dictionaries takes longer than most files' tests, so only a file
    // that replaces a module gets a process of its own.
    projects: [
      { extends: true, test: { name: 'shared', include: tests, exclude: mocking, isolate: false } },
      { extends: true, test: { name: 'mocking', include: mocking } },
    ],
    maxWorkers: '100%',
    unstubEnvs: true,
    setupFiles: ['src/main/testing/no-flush.ts'],
    // Exhaustive proofs take a while on a busy machine; speed is judged by the benchmark.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Importing the real `electron` package in plain Node starts a download.
    alias: { electron: fileURLToPath(new URL('src/main/testing/electron.ts', import.meta.url)) },
    server: { deps: { inline: ['electron-store'] } },
  },
})
