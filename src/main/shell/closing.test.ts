import { expect, test, vi } from 'vitest'
import { openHome } from '../testing/home'
import { mayClose } from './closing'

const showMessageBox = vi.hoisted(() => vi.fn())
vi.mock('electron', () => ({ default: {}, dialog: { showMessageBox } }))

test('closing asks first only while a list is not saved', async () => {
  const home = openHome()
  const choose = (label) =>
    showMessageBox.mockImplementation(async (_, { buttons }) => ({
      response: buttons.indexOf(label),
    }))
  await home.ask.markListDrafts('unsaved')
  choose('Cancel')
  expect(await mayClose(home.game, undefined)).toBe(false)
  choose('Quit without saving')
  expect(await mayClose(home.game, undefined)).toBe(true)
  await home.ask.markListDrafts('saved')
  expect(await mayClose(home.game, undefined)).toBe(true)
  expect(showMessageBox).toHaveBeenCalledTimes(2)
})
