// Takes the README's pictures from the real app. With a folder as its argument, it takes every
// screen in both themes at three sizes and puts them there instead.
import { mkdirSync } from 'node:fs'
import path from 'node:path'
import {
  launch,
  PROJECT,
  removeFolder,
  resize,
  scratchFolder,
  type Running,
} from './support/launch'
import { TOUR } from './support/tour'

type Shot = [theme: 'light' | 'dark', width: number, height: number]

const GALLERY: Record<string, Shot> = {
  hangman: ['light', 1280, 800],
  start: ['light', 1024, 640],
  number: ['dark', 1024, 640],
  'review number': ['light', 1024, 640],
  'think word': ['dark', 1024, 640],
  'list preview': ['light', 1024, 640],
  podium: ['dark', 1024, 640],
}
const EVERY: Shot[] = (['light', 'dark'] as const).flatMap((theme): Shot[] => [
  [theme, 800, 600],
  [theme, 1280, 800],
  [theme, 1920, 1080],
])

const [everyFolder, ...onlyLegs] = process.argv.slice(2)
const output = everyFolder ?? path.join(PROJECT, 'docs/images')

async function shoot(game: Running, stop: string): Promise<void> {
  const inGallery = GALLERY[stop]
  for (const [theme, width, height] of everyFolder ? EVERY : inGallery ? [inGallery] : []) {
    await game.call('changeSettings', { theme })
    await resize(game, width, height)
    const name = stop.toLowerCase().replaceAll(' ', '-') + (everyFolder ? `.${theme}.${width}` : '')
    await game.page.screenshot({ path: path.join(output, `${name}.png`) })
  }
}

mkdirSync(output, { recursive: true })
for (const [name, leg] of Object.entries(TOUR)) {
  if (onlyLegs.length > 0 && !onlyLegs.includes(name)) continue
  const folder = scratchFolder()
  const game = await launch(folder)
  try {
    await game.page.emulateMedia({ reducedMotion: 'reduce' })
    await leg(game, (stop) => shoot(game, stop), folder)
  } finally {
    await game.app.close()
    removeFolder(folder)
  }
}
console.log(`The pictures are in ${output}.`)
