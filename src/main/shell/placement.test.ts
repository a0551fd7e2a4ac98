import { expect, test } from 'vitest'
import { placeIn } from './placement'

const box = (x, y, width, height) => ({ x, y, width, height })
const SCREEN = box(0, 30, 1920, 1050)

test.each([
  ['centres a new window', SCREEN, undefined, box(410, 175, 1100, 760)],
  ['shrinks a new window to a small screen', box(0, 0, 1024, 600), undefined, box(0, 0, 1024, 600)],
  ['leaves a window that fits', SCREEN, box(50, 60, 800, 600), box(50, 60, 800, 600)],
  [
    'brings one back from a lost screen',
    SCREEN,
    box(4000, -900, 800, 600),
    box(1120, 30, 800, 600),
  ],
  ['shrinks one that is too big', SCREEN, box(10, 10, 5000, 5000), SCREEN],
  ['grows one that is too small', SCREEN, box(50, 60, 0, 0), box(50, 60, 640, 480)],
  [
    'works left of the main screen',
    box(-1280, 0, 1280, 800),
    box(-100, 0, 800, 600),
    box(-800, 0, 800, 600),
  ],
  ['keeps the title bar on a tiny screen', box(0, 0, 500, 400), undefined, box(0, 0, 640, 480)],
])('%s', (_, area, remembered, placed) => {
  expect(placeIn(area, remembered)).toEqual(placed)
})
