import { createHash } from 'node:crypto'
import { expect, test, vi } from 'vitest'
import { openHome } from '../../testing/home'
import { valueOf } from '../../testing/results'
import { writeArchive } from './archive'

vi.mock('#contract/backup', async (original) => ({ ...(await original()), BACKUP_BYTES: 10_000 }))

function homeWith(clue) {
  const home = openHome()
  const at = home.now.toISOString()
  const words = [{ word: 'owl', clue }]
  home.world.profile.lists.put({ id: 'a', name: 'A', language: 'en', at, words })
  return home
}

test('a backup that would be too big to restore is packed, and then restores', async () => {
  const home = homeWith('hoot '.repeat(10_000))
  const { bytes, extension } = valueOf(writeArchive(home.world.profile, home.now))
  const other = openHome()
  await other.ask.restoreBackup(bytes)
  expect([extension, await other.ask.wordList('a')]).toEqual([
    'json.gz',
    await home.ask.wordList('a'),
  ])
})

test('a backup that is too big even when packed is not written', () => {
  const noise = createHash('shake256', { outputLength: 20_000 }).digest('base64')
  const home = homeWith(noise)
  expect(writeArchive(home.world.profile, home.now).error.code).toBe('too-big')
})
