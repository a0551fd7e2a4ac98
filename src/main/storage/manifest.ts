// The manifest names the files that should exist, so that one lost in both copies is noticed.
import * as v from 'valibot'
import type { Rows } from './recovery'
import { isRemoval, type FileChange } from './saved-file'

export const MANIFEST = 'manifest'

export const manifestRow = v.object({ id: v.literal(MANIFEST), names: v.array(v.string()) })
type ManifestRow = v.InferOutput<typeof manifestRow>

/** Undefined for a folder without a manifest: a new one, or one that an earlier release wrote. */
export function namesIn({ known }: Rows): string[] | undefined {
  return (known[0] as ManifestRow | undefined)?.names
}

/** The manifest's rows after a commit. They are the same object if no file comes or goes. */
export function manifestAfter(rows: Rows, changes: FileChange[], onDisk: () => string[]): Rows {
  const before = namesIn(rows)
  const names = new Set(before ?? onDisk())
  const news = changes.filter((change) => names.has(change.name) === isRemoval(change))
  if (before && news.length === 0) return rows
  for (const { name } of news) if (!names.delete(name)) names.add(name)
  const row: ManifestRow = { id: MANIFEST, names: [...names] }
  return { ...rows, known: [row] }
}
