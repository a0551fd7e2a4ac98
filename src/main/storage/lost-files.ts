import { readdir } from 'node:fs/promises'
import path from 'node:path'
import { namesIn } from './manifest'
import type { Profile } from './profile'

/** Opens each file that should be in the folder and is not, which tells the user or mends it. */
export async function findLostFiles({ folder, files }: Profile): Promise<void> {
  const present = new Set(await readdir(folder, { recursive: true }).catch(() => []))
  for (const name of namesIn(files.manifest().rows) ?? []) {
    if (!present.has(path.normalize(`${name}.json`))) files.find(name)
  }
}
