import path from 'node:path'
import { expect, test, vi } from 'vitest'
import { openHome } from '../testing/home'
import { saveAs } from './save-as'

const [showSaveDialog, replaceInThread] = vi.hoisted(() => [vi.fn(), vi.fn()])
vi.mock('electron', () => ({
  default: {},
  app: { getPath: (name) => name },
  dialog: { showSaveDialog },
}))
vi.mock('../storage/writer/client', () => ({ replaceInThread }))

test('the dialog opens where a file was last saved', async () => {
  const { world } = openHome()
  const offered = async (answer) => {
    showSaveDialog.mockResolvedValue(answer)
    await saveAs(world, undefined, 'Week 1/2.csv', '')
    return showSaveDialog.mock.lastCall[1].defaultPath
  }
  const inFolder = (folder) => path.join(folder, 'Week 1 2.csv')

  expect(await offered({ filePath: inFolder('stick') })).toBe(inFolder('documents'))
  replaceInThread.mockRejectedValueOnce(new Error('Read-only'))
  expect(await offered({ filePath: inFolder('locked') })).toBe(inFolder('stick'))
  expect(await offered({ canceled: true, filePath: '' })).toBe(inFolder('stick'))
  expect(await offered({ canceled: true, filePath: '' })).toBe(inFolder('stick'))
})
