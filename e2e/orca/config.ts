import { defineConfig } from '@playwright/test'
import { ensureScreenReader } from '../../scripts/setup/system-packages.mjs'

ensureScreenReader()

export default defineConfig({
  testMatch: '*.orca.ts',
  outputDir: '../../test-results',
  // Orca refuses to run twice for one user.
  workers: 1,
  timeout: 300_000,
  forbidOnly: true,
  reporter: 'list',
})
