name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      GUESSWORK_RUNTIME: official
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm

      - name: Give Chromium its sandbox helper, as Ubuntu restricts user namespaces
        if: runner.os == 'Linux'
        run: |
          node scripts/setup/run.mjs install-electron
          sudo chown root node_modules/electron/dist/chrome-sandbox
          sudo chmod 4755 node_modules/electron/dist/chrome-sandbox

      - name: Install a voice for the tests to listen to
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes speech-dispatcher speech-dispatcher-espeak-ng espeak-ng

      - run: npm test
      - run: npm run package

      - name: Start the packaged app and play it
        if: runner.os != 'Linux'
        run: npm run test:packaged

      - name: Install the .deb and play it
        if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" npm run test:deb

      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.AppImage
            dist/*.exe
            dist/*.zip
            dist/*.dmg
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: test-results
