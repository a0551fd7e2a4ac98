import { readdirSync } from 'node:fs'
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

/** A feature may import those before it here. One that nobody imports need not be listed. */
const SHARED_FEATURES = [
  'lists',
  'paper',
  'players',
  'round',
  'review',
  'match',
  'teachers',
  'daily',
]

/** The renderer's layers: state, ui, the games' parts, each game, their table, the features. */
function rendererLayers() {
  const foldersIn = (path) =>
    readdirSync(new URL(`src/renderer/${path}`, import.meta.url), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => name)
  const games = foldersIn('games').filter((name) => name !== 'parts')
  const features = foldersIn('features')
  const layer = (files, ...above) =>
    forbid([`src/renderer/${files}`], STORE, ELECTRON, NODE, layers('main', 'preload'), {
      // A bare '..' would be the table of games, or a game's own table.
      regex: `^[./]*\\.\\.$|^(\\.\\./)+(${['App.svelte', 'screens', ...above].join('|')})(/|$)`,
      message: "The renderer's imports point downwards: see docs/architecture.md.",
    })
  const inGames = (name) =>
    layer(
      `games/${name}/**`,
      'features',
      'games',
      // These read the table of games.
      '(Game\\w+|SecretChoice)\\.svelte',
      ...games.filter((game) => game !== name),
    )
  const inFeatures = (name) => {
    const at = SHARED_FEATURES.indexOf(name)
    const below = at < 0 ? SHARED_FEATURES : SHARED_FEATURES.slice(0, at)
    const others = features.filter((other) => other !== name && !below.includes(other))
    // A feature asks the table of games, and knows none of them.
    return layer(`features/${name}/**`, ...others, ...games.map((game) => `games/${game}`))
  }
  return [
    layer('state/**', 'ui', 'games', 'features'),
    layer('ui/**', 'games', 'features'),
    layer('games/*', 'features'),
    ...['parts', ...games].map(inGames),
    ...features.map(inFeatures),
  ]
}
// A folder of main/app may import from the rows above its own, and from no other.
const APP_LAYERS = [
  ['players'],
  ['library'],
  ['records'],
  ['play'],
  ['contests', 'training', 'classroom', 'backups'],
]
const appLayers = APP_LAYERS.flatMap((row, at) =>
  row.map((folder) =>
    forbid([`src/main/app/${folder}/**`], STORE, ELECTRON, layers('shell', 'renderer'), {
      regex: `^\\.\\.(/(${['index', 'snapshot', ...APP_LAYERS.slice(at).flat()].join('|')})(/|$)|$)`,
      message: `The application's layers import only downwards: ${APP_LAYERS.join(' < ')}.`,
    }),
  ),
)

const MODES = readdirSync(new URL('src/main/engine/games', import.meta.url), {
  withFileTypes: true,
})
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)

/** A rule of its own, so that it adds to the layers' rule and does not replace it. */
const withoutGames = (files, modes, ignores = []) => ({
  files,
  ignores: [...TESTS, ...ignores],
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `/(${modes.join('|')})(/|$)`,
            message: 'What two games share belongs to neither.',
          },
        ],
      },
    ],
  },
})

/** No game imports another, what games share imports none, and each sees only its own options. */
const gamesApart = [
  ...MODES.map((mode) =>
    withoutGames(
      [`src/main/engine/games/${mode}/**`, `src/preload/contract/games/${mode}.ts`],
      MODES.filter((other) => other !== mode),
    ),
  ),
  withoutGames(['src/main/engine/**'], ['games', ...MODES], ['src/main/engine/{core,games}/**']),
  withoutGames(['src/main/engine/core/**', 'src/main/{app,storage,shell}/**'], MODES),
  {
    files: MODES.map((mode) => `src/renderer/games/${mode}/**`),
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'app', property: 'settings', message: 'Use settingsFor(mode).' },
      ],
    },
  },
]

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
  appLayers,
  forbid(
    ['src/main/app/{world,active-round}.ts'],
    STORE,
    ELECTRON,
    layers('shell', ...APP_LAYERS.flat()),
  ),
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
  rendererLayers(),
  {
    files: ['**/*.svelte'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'SvelteScriptElement:has(SvelteAttribute[key.name=module]) > VariableDeclaration[kind=let]',
          message:
            'The next player would inherit this. Keep it in the settings, or in the component.',
        },
      ],
    },
  },
  gamesApart,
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
