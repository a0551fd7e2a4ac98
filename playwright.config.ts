import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'e2e',
  // The windows share one display, and with it the keyboard focus and the clipboard.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
})
