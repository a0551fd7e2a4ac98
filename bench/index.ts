// Prints every figure that the docs give. Name parts to run only those.
import { execFileSync } from 'node:child_process'
import { cpus } from 'node:os'
import path from 'node:path'

const PARTS = [
  'launch',
  'response',
  'idle',
  'endurance',
  'big-profile',
  'school-year',
  'backups',
  'word-lists',
  'word-solver',
  'safes',
  'five-solver',
  'five-letters',
  'coach',
  'levels',
]

const asked = process.argv.slice(2)
if (asked.some((part) => !PARTS.includes(part)))
  throw new Error(`The parts are ${PARTS.join(', ')}.`)
if (process.platform !== 'linux') throw new Error('The benchmark reads /proc, so it needs Linux.')

console.log(`${cpus().length} × ${cpus()[0]?.model}`)
for (const part of asked.length > 0 ? asked : PARTS) {
  console.log()
  // A process each, so that no part's garbage slows the next.
  const script = path.join(import.meta.dirname, `${part}.ts`)
  execFileSync(process.execPath, [...process.execArgv, script], { stdio: 'inherit' })
}
