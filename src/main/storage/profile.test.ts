import fs from 'node:fs'
import path from 'node:path'
import Store from 'electron-store'
import { expect, test, vi } from 'vitest'
import { BABY } from '../testing/family'
import { copiesOf, openSample } from '../testing/saved'

function failWith(method, code) {
  return vi.spyOn(fs, method).mockImplementation(() => {
    throw Object.assign(new Error(code), { code })
  })
}

const FAULTS = {
  'a full disk': () => failWith('writeFileSync', 'ENOSPC'),
  'a read-only folder': () => failWith('writeFileSync', 'EROFS'),
  'a refused rename': () => failWith('renameSync', 'EPERM'),
  'a write cut short without an error': () =>
    vi.spyOn(Store.prototype, 'store', 'set').mockImplementation(function (value) {
      fs.writeFileSync(this.path, JSON.stringify(value).slice(0, 50))
    }),
}

const initialsOn = async (home) =>
  (await home.ask.leaderboard(BABY)).entries.map(({ initials }) => initials)

test.each(Object.keys(FAULTS))(
  'with %s, play goes on, old data stays whole, and saving is tried again',
  async (fault) => {
    const home = openSample()
    const before = home.files()
    vi.spyOn(console, 'error').mockImplementation(() => undefined)
    const spy = FAULTS[fault]()
    await home.win(BABY)
    expect((await home.refused.signScore('NEW')).code).toBe('not-saved')
    await home.pass(12_000)
    expect(home.game.profile.notices()).toMatchObject([{ kind: 'unsaved' }])
    expect(home.files()).toEqual(before)

    spy.mockRestore()
    await home.pass(5000)
    expect(home.game.profile.notices()).toEqual([])
    home.launch()
    expect(await initialsOn(home)).toEqual(['NEW', 'ADA'])
  },
)

test.each([0, 1])('a confirmed score survives a kill and the loss of copy %d', async (copy) => {
  const home = openSample()
  await home.win(BABY)
  await home.ask.signScore('NEW')
  fs.writeFileSync(copiesOf(home, 'scores')[copy], '')
  home.launch()
  expect(await initialsOn(home)).toEqual(['NEW', 'ADA'])
})

test('a draft that a kill left behind does no harm', async () => {
  const home = openSample()
  fs.writeFileSync(path.join(home.folder, 'draft.json'), '{"version":1,"ro')
  await home.win(BABY)
  expect((await home.ask.signScore('NEW')).outcome.entry.signed).toBe(true)
})

test('a move reads no other file, and writes only the round’s, after it has been answered', async () => {
  const home = openSample()
  await home.ask.snapshot()
  const before = home.files()
  const changed = () =>
    Object.entries(home.files()).flatMap(([name, text]) => (text === before[name] ? [] : name))
  const reads = vi.spyOn(fs, 'readFileSync')
  await home.play(25)
  expect(reads).not.toHaveBeenCalled()
  expect(changed()).toEqual([])
  await home.pass(1000)
  expect(changed()).toEqual(['round.copy.json', 'round.json'])
})

test('a notice can be dismissed', async () => {
  const home = openSample()
  fs.writeFileSync(copiesOf(home, 'scores')[0], '')
  const [notice] = (await home.ask.snapshot()).notices
  expect(notice.message).toMatch(/high scores was damaged/)
  await home.ask.dismissNotice(notice.id)
  expect((await home.ask.snapshot()).notices).toEqual([])
})
