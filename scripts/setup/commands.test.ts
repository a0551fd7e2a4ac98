import { spawnSync } from 'node:child_process'
import { describe, expect, it } from 'vitest'
import { readJson, ROOT } from './project.mjs'

/** No runtime has this name, so a command that goes looking for Electron fails and downloads nothing. */
const env = { ...process.env, GUESSWORK_RUNTIME: 'neither' }

const node = (...args: string[]) =>
  spawnSync(process.execPath, args, { cwd: ROOT, env, encoding: 'utf8' })

describe('the set-up wrapper', () => {
  const run = (...args: string[]) => node('scripts/setup/run.mjs', ...args)

  it('passes arguments on untouched, and the exit code back', () => {
    const script = 'console.log(process.argv[1]); process.exitCode = 3'
    const result = run(process.execPath, '-e', script, 'a "b" $c %d%')
    expect(result).toMatchObject({ status: 3, stdout: 'a "b" $c %d%\n' })
  })

  it("finds a dependency's command", () => {
    const { version } = readJson('node_modules/typescript/package.json')
    expect(run('tsc', '--version').stdout).toContain(version)
  })

  it.each([
    [['no-such-command'], 'Cannot run no-such-command'],
    [['--electron', 'tsc'], 'use "official" or "conda-forge"'],
    [['--typo', 'tsc'], 'Usage:'],
  ])('explains why %j cannot run', (args, message) => {
    expect(run(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) })
  })
})

describe('the guesswork command', () => {
  it.each([
    ['--version', readJson('package.json').version],
    ['--help', '--user-data-dir'],
  ])('answers %s without Electron', (flag, text) => {
    const result = node('bin/guesswork.mjs', flag)
    expect(result).toMatchObject({ status: 0, stdout: expect.stringContaining(text) })
  })
})
