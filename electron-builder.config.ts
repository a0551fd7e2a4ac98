import type { Configuration } from 'electron-builder'

export default {
  appId: 'example.guesswork',
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  // Everything that runs is bundled into out/.
  files: ['out/**', '!node_modules/**'],
  npmRebuild: false,
  extraResources: ['LICENSE', 'THIRD-PARTY-NOTICES.md'],
  electronLanguages: ['en-US'],
  // The game never goes online, so it has no update feed.
  publish: null,

  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    // There are no cookies to protect, and on macOS this would ask for the keychain.
    enableCookieEncryption: false,
    resetAdHocDarwinSignature: true,
  },

  linux: {
    target: 'AppImage',
    executableName: 'guesswork',
    category: 'Game',
  },
  // electron-builder's default here would switch the sandbox off for everyone.
  appImage: { executableArgs: [] },

  win: { target: 'nsis', executableName: 'guesswork' },
  nsis: { oneClick: true, perMachine: false, deleteAppDataOnUninstall: false },

  mac: {
    target: { target: 'dmg', arch: ['x64', 'arm64'] },
    category: 'public.app-category.word-games',
    // Apple silicon runs nothing without a signature; an ad hoc one needs no certificate.
    identity: '-',
    hardenedRuntime: false,
  },
} satisfies Configuration
