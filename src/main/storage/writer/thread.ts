import { serve } from '../../worker/serve'
import type { Commit } from '../saved-file'
import { standInForElectron } from './no-electron'

standInForElectron()

serve({
  commit: async (commit: Commit) => (await import('./commit')).commit(commit),
  replaceFile: async (file: string, contents: string | Uint8Array) =>
    (await import('./replace-file')).replaceFile(file, contents),
})
