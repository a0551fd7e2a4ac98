import type { KnipConfig } from 'knip'

export default {
  // Most are started through the set-up wrapper, whose arguments knip does not follow.
  entry: [
    'src/{main,preload}/index.ts',
    'src/renderer/main.ts',
    'scripts/*.ts',
    'scripts/*/index.ts',
    'scripts/package/check-deb.ts',
    'bench/*.ts',
    'bench/support/empty-window.mjs',
    'e2e/{kill-run,screenshots}.ts',
  ],
  // Used from a stylesheet's url(), which knip does not read.
  ignoreDependencies: ['@fontsource/andika', '@fontsource/nunito'],
  // Programs of the system, not of a package.
  ignoreBinaries: ['dpkg', 'guesswork', 'ldd', 'unshare', 'Xvfb'],
  ignoreExportsUsedInFile: { interface: true, type: true },
} satisfies KnipConfig
