import js from '@eslint/js'
import svelte from 'eslint-plugin-svelte'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**']

const STORE = { regex: '^electron-store$', message: 'Only storage/ touches electron-store.' }
const ELECTRON = { regex: '^electron$', message: 'Only shell/ talks to Electron.' }
const NODE = { regex: '^node:', message: 'This layer runs without Node.' }
const layers = (...names) => ({
  regex: `^(\\.\\.?/)+(${names.join('|')})/`,
  message:
    'Imports point inwards: shell, app, storage and worker, importer and languages, engine, contract.',
})
const forbid = (files, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
})

export default defineConfig(
  { ignores: ['out', 'dist', '.runtime', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  forbid(['src/main/index.ts', 'src/main/shell/**'], STORE, layers('renderer')),
  forbid(['src/main/app/**'], STORE, ELECTRON, layers('shell', 'renderer')),
  forbid(['src/main/storage/**'], ELECTRON, layers('shell', 'app', 'renderer')),
  forbid(
    ['src/main/{importer,languages,worker}/**'],
    STORE,
    ELECTRON,
    layers('shell', 'app', 'storage', 'renderer'),
  ),
  forbid(
    ['src/main/engine/**'],
    STORE,
    ELECTRON,
    NODE,
    layers('shell', 'app', 'storage', 'worker', 'importer', 'languages'),
  ),
  forbid(['src/preload/**'], STORE, NODE, layers('main', 'renderer')),
  forbid(['src/renderer/**'], STORE, ELECTRON, NODE, layers('main', 'preload')),
  {
    files: ['src/main/engine/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'process', 'performance', 'crypto', 'setTimeout'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Randomness is passed in.' },
        { object: 'Date', property: 'now', message: 'The time is passed in.' },
      ],
    },
  },
)
