import { readdirSync } from 'node:fs'
import type { Configuration } from 'electron-builder'

const LANGUAGES = readdirSync(new URL('src/main/languages', import.meta.url)).filter((name) =>
  /^[a-z]{2}$/.test(name),
)

export default {
  // The systems know an installed game by this, so it must never change.
  appId: 'org.guesswork.Guesswork',
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  // Everything that runs is bundled into out/.
  files: ['out/**', '!node_modules/**'],
  npmRebuild: false,
  extraResources: ['LICENSE', 'THIRD-PARTY-NOTICES.md'],
  // Date fields and the system's panels follow Chromium's locale. A language keeps all its regions.
  electronLanguages: LANGUAGES,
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
  // The default toolset needs FUSE 2, which Ubuntu no longer installs, and switches the sandbox off.
  toolsets: { appimage: '1.0.3' },

  win: { target: ['nsis', 'zip'], executableName: 'guesswork' },
  // An assisted installer asks whether it is for one user or for all, as a school needs.
  nsis: {
    // Windows finds the release that it is to replace by this, whatever the appId.
    guid: '76cc480a-6ead-5195-a275-4938753a6de1',
    oneClick: false,
    perMachine: false,
    allowToChangeInstallationDirectory: true,
    deleteAppDataOnUninstall: false,
  },

  mac: {
    target: { target: 'dmg', arch: ['x64', 'arm64'] },
    category: 'public.app-category.word-games',
    minimumSystemVersion: '13.0',
    // Apple silicon runs nothing without a signature; an ad hoc one needs no certificate.
    identity: '-',
    hardenedRuntime: false,
  },
} satisfies Configuration
