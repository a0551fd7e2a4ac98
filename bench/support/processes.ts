import { readdirSync, readFileSync } from 'node:fs'

const TICKS_PER_SECOND = 100

/** The fields of /proc/<pid>/stat that follow the command's name. */
function statOf(pid: number): string[] {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /, '')
      .split(' ')
  } catch {
    // It ended while the list was being read.
    return []
  }
}

function familyOf(root: number): number[] {
  const parents = readdirSync('/proc')
    .map(Number)
    .filter(Boolean)
    .map((pid) => ({ pid, parent: Number(statOf(pid)[1]) }))
  const below = (pid: number): number[] => [
    pid,
    ...parents.filter(({ parent }) => parent === pid).flatMap((child) => below(child.pid)),
  ]
  return below(root)
}

/** Proportional set size of a process and all below it, in MiB. */
export function memoryOf(root: number): number {
  const kibOf = (pid: number): number =>
    Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1])
  return familyOf(root).reduce((sum, pid) => sum + kibOf(pid), 0) / 1024
}

export function cpuSecondsOf(root: number): number {
  const ticks = familyOf(root)
    .map(statOf)
    .map((stat) => Number(stat[11]) + Number(stat[12]))
  return ticks.reduce((sum, each) => sum + each, 0) / TICKS_PER_SECOND
}
