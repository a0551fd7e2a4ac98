// Takes the README's pictures from the real app. Given a folder, it puts every stop of the tour
// there instead, and names any text that is clipped at 800×600:
//   npm run screenshots -- DIR [PART...] [--language de] [--width 800] [--theme light]
// The language `pseudo` is the tests' made-up one. A width or a theme may be given more than once.
import { mkdirSync } from 'node:fs'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { launch, PROJECT, removeFolder, resize, scratchFolder } from './support/launch'
import { buildPseudoApp, PSEUDO_LOCALE } from './support/pseudo-language'
import { clippedThings } from './support/text-checks'
import { TOUR } from './support/tour'
import { guideFor, type Stop } from './support/tour/guide'

type Shot = [theme: string, width: number, height: number]

const GALLERY: Record<string, Shot> = {
  safe: ['light', 1280, 800],
  start: ['light', 1024, 640],
  'five letters': ['dark', 1024, 640],
  hangman: ['dark', 1024, 640],
  'review number': ['light', 1024, 640],
  album: ['light', 1024, 640],
  'teachers with a class': ['dark', 1024, 640],
}
const HEIGHTS = { 800: 600, 1280: 800, 1920: 1080 }

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    language: { type: 'string', default: 'en-GB' },
    width: { type: 'string', multiple: true, default: Object.keys(HEIGHTS) },
    theme: { type: 'string', multiple: true, default: ['light', 'dark'] },
  },
})
const [everyFolder, ...onlyParts] = positionals
const output = everyFolder ?? path.join(PROJECT, 'docs/images')
const every = values.theme.flatMap((theme) =>
  values.width.map((width): Shot => [theme, Number(width), HEIGHTS[width]]),
)
if (every.some(([, , height]) => !height) || onlyParts.some((part) => !(part in TOUR))) {
  throw new Error(`The widths are ${Object.keys(HEIGHTS)}, and the parts ${Object.keys(TOUR)}.`)
}

const isPseudo = values.language === 'pseudo'
const project = isPseudo ? scratchFolder() : PROJECT
const args = [`--lang=${isPseudo ? PSEUDO_LOCALE : values.language}`]
if (isPseudo) await buildPseudoApp(project)

mkdirSync(output, { recursive: true })
for (const [name, part] of Object.entries(TOUR)) {
  if (onlyParts.length > 0 && !onlyParts.includes(name)) continue
  const folder = scratchFolder()
  const game = await launch(folder, { project, args })
  const shoot: Stop = async (stop, { scrolls = false, busy = false } = {}) => {
    for (const [theme, width, height] of everyFolder ? every : [GALLERY[stop]].filter(Boolean)) {
      if (!busy) await game.call('changeSettings', { theme })
      await resize(game, width, height)
      const file = stop.replaceAll(' ', '-') + (everyFolder ? `.${theme}.${width}` : '')
      await game.page.screenshot({ path: path.join(output, `${file}.png`) })
      if (width !== 800) continue
      for (const fault of await game.page.evaluate(clippedThings, scrolls)) {
        console.log(`${file}: ${fault}`)
      }
    }
  }
  try {
    // tsx wraps each inner function in a helper, which the page would lack.
    await game.page.addInitScript('globalThis.__name = (target) => target')
    await game.page.reload()
    await game.page.locator('main').waitFor()
    await game.page.emulateMedia({ reducedMotion: 'reduce' })
    await part(await guideFor(game, shoot, folder))
  } finally {
    await game.app.close()
    removeFolder(folder)
  }
}
if (isPseudo) removeFolder(project)
console.log(`The pictures are in ${output}.`)
