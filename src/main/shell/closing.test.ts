import fs from 'node:fs'
import { afterEach, expect, test, vi } from 'vitest'
import { fillDiskAfter } from '../testing/disk'
import { BABY } from '../testing/family'
import { openHome } from '../testing/home'
import { copiesOf } from '../testing/saved'
import { mayClose } from './closing'

const showMessageBox = vi.hoisted(() => vi.fn())
vi.mock('electron', () => ({ default: {}, dialog: { showMessageBox } }))
vi.mock('../storage/writer/client', () => ({}))

const choose = (label) =>
  showMessageBox.mockImplementation(async (_, { buttons }) => ({
    response: buttons.indexOf(label),
  }))

afterEach(() => showMessageBox.mockClear())

test('closing asks first only while a list is not saved', async () => {
  const home = openHome()
  await home.ask.markListDrafts('unsaved')
  choose('Cancel')
  expect(await mayClose(home.world, undefined)).toBe(false)
  choose('Quit without saving')
  expect(await mayClose(home.world, undefined)).toBe(true)
  await home.ask.markListDrafts('saved')
  expect(await mayClose(home.world, undefined)).toBe(true)
  expect(showMessageBox).toHaveBeenCalledTimes(2)
})

test.each([
  ['the disk is full', () => fillDiskAfter(0), 3],
  ['a file is newer', (home) => fs.writeFileSync(copiesOf(home, 'scores')[0], '{"version":99}'), 2],
])('closing asks first if a score is not saved because %s', async (_, hinder, choices) => {
  const home = openHome()
  hinder(home)
  await home.win(BABY)
  await home.pass(1000)
  choose('Cancel')
  expect(await mayClose(home.world, undefined)).toBe(false)
  expect(showMessageBox.mock.calls[0][1].buttons).toHaveLength(choices)
  choose('Quit without saving')
  expect(await mayClose(home.world, undefined)).toBe(true)
})
