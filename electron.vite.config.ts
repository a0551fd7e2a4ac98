import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import { knownWords } from './scripts/dictionaries/known-words.ts'
import { dictionaries } from './scripts/dictionaries/plugin.ts'
import { pictureNames } from './scripts/pictures/names.ts'
import { pictures } from './scripts/pictures/plugin.ts'
import { CALLS } from './src/preload/contract/bridge.ts'

// The oldest runtime that the app is tested on is Electron 41.
const NODE = 'node24'
const CHROME = 'chrome146'

// Each file is a trip to the main process, so the menu comes as one and all other screens as another.
const PAGE_CHUNKS = [
  { name: 'menu', tags: ['$initial' as const] },
  { name: 'screens', test: /src[\\/]renderer[\\/]/ },
]

// A translation is written in many files, and loaded as one.
const TRANSLATION_CHUNKS = [
  { name: (id: string) => /languages[\\/]([\w-]+)[\\/]messages[\\/]/.exec(id)?.[1] ?? null },
]

export default defineConfig({
  main: {
    plugins: [dictionaries(), knownWords(), pictures()],
    // CommonJS starts sooner: importing one of Node's modules runs every lazy getter in it.
    build: {
      target: NODE,
      minify: true,
      rolldownOptions: { output: { format: 'cjs', codeSplitting: { groups: TRANSLATION_CHUNKS } } },
    },
  },
  preload: {
    define: { CALLS: JSON.stringify(CALLS) },
    // A sandboxed preload has to be CommonJS.
    build: { target: NODE, rolldownOptions: { output: { format: 'cjs' } } },
  },
  renderer: {
    plugins: [svelte(), pictureNames()],
    build: {
      target: CHROME,
      minify: true,
      // Inlined assets would need a looser content security policy.
      assetsInlineLimit: 0,
      modulePreload: false,
      rolldownOptions: { output: { codeSplitting: { groups: PAGE_CHUNKS } } },
    },
  },
})
