import path from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'
import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import type { World } from '../app/world'
import { deviceOf, updateDevice } from '../storage/profile'
import { replaceInThread } from '../storage/writer/client'

/** Gives the name of the file, or null if the user cancels. */
export async function saveAs(
  { profile, inTurn }: World,
  window: BrowserWindow,
  name: string,
  contents: string | Uint8Array,
): Promise<Result<string | null>> {
  const extension = path.extname(name).slice(1)
  const folder = deviceOf(profile).saveFolder ?? app.getPath('documents')
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: path.join(folder, name.replace(/[\\/:*?"<>|]/g, ' ')),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
    // Windows and macOS always ask, and Linux only when told to.
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  })
  if (canceled) return ok(null)
  try {
    await replaceInThread(filePath, contents)
  } catch {
    return refuse('not-saved', message('export.failed'))
  }
  const saveFolder = path.dirname(filePath)
  await inTurn(() => updateDevice(profile, { saveFolder }))
  return ok(path.basename(filePath))
}
