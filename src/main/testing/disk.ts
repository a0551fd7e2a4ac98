import fs from 'node:fs'
import path from 'node:path'
import Store from 'electron-store'
import { vi } from 'vitest'

const realWrite = Object.getOwnPropertyDescriptor(
  Object.getPrototypeOf(Store.prototype),
  'store',
).set

/** After so many good writes, each is cut short without an error, as on a full disk. */
export function fillDiskAfter(writes) {
  vi.spyOn(console, 'error').mockImplementation(() => undefined)
  const disk = { isFull: false, free: () => spy.mockRestore() }
  const spy = vi.spyOn(Store.prototype, 'store', 'set').mockImplementation(function (value) {
    if (writes-- > 0) return realWrite.call(this, value)
    disk.isFull = true
    fs.mkdirSync(path.dirname(this.path), { recursive: true })
    fs.writeFileSync(this.path, JSON.stringify(value).slice(0, 50))
  })
  return disk
}
