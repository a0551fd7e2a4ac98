import { expect, test } from './support/fixture'
import { removeFolder, resize, scratchFolder, type Running } from './support/launch'
import { buildPseudoApp, PSEUDO_LOCALE } from './support/pseudo-language'
import { clippedThings, untranslatedText } from './support/text-checks'
import { TOUR } from './support/tour'
import { guideFor } from './support/tour/guide'

let project: string

test.beforeAll(() => buildPseudoApp((project = scratchFolder())))
test.afterAll(() => removeFolder(project))

async function openInPseudo(open): Promise<Running> {
  const game = await open({ project, args: [`--lang=${PSEUDO_LOCALE}`] })
  await expect(game.page.locator('html')).toHaveAttribute('lang', PSEUDO_LOCALE)
  await resize(game, 800, 600)
  await game.page.emulateMedia({ reducedMotion: 'reduce' })
  return game
}

for (const [name, part] of Object.entries(TOUR)) {
  test(`${name}: all text is from the catalogue, and fits 800×600`, async ({ open, folder }) => {
    test.slow()
    const game = await openInPseudo(open)
    const faults: string[] = []
    const check = async (stop, { scrolls = false } = {}) => {
      await game.page.evaluate(() => document.fonts.ready)
      const untranslated = await game.page.evaluate(untranslatedText)
      const clipped = await game.page.evaluate(clippedThings, scrolls)
      faults.push(...untranslated.map((text) => `${stop}: not from the catalogue: ${text}`))
      faults.push(...clipped.map((fault) => `${stop}: ${fault}`))
    }
    await part(await guideFor(game, check, folder)).finally(() => expect.soft(faults).toEqual([]))
  })
}

test('the menu bar is from the catalogue, and both checks can fail', async ({ open }) => {
  const { app, page } = await openInPseudo(open)
  const labels = await app.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()
      .items.flatMap((menu) => [...(menu.role === 'appmenu' ? [] : [menu]), ...menu.submenu.items])
      .filter(({ type }) => type !== 'separator')
      .map(({ label }) => label),
  )
  expect(labels.length).toBeGreaterThan(20)
  expect(labels.filter((label) => !/^«.*»$/.test(label))).toEqual([])

  await page.evaluate(() => {
    const add = (html, style = {}) => {
      document.querySelector('main').insertAdjacentHTML('beforeend', html)
      Object.assign(document.querySelector('main').lastElementChild.style, style)
    }
    document.querySelector('main').replaceChildren()
    add('<p>«Fïñé» and glued on, <bdi>Ada</bdi></p>')
    add('<input aria-label="A label" placeholder="A placeholder">')
    add('<p>«Cut off»</p>', { width: '20px', overflow: 'hidden', whiteSpace: 'nowrap' })
    add('<button>«Spilling»</button>', { width: '20px' })
    add('<p>«Broken»</p>', { width: '20px', overflowWrap: 'anywhere' })
    add('<button>«Below»</button>', { marginTop: '600px' })
  })
  expect(await page.evaluate(untranslatedText)).toEqual([
    'and glued on,',
    'A label',
    'A placeholder',
  ])
  expect(await page.evaluate(clippedThings, false)).toEqual([
    'too wide: «Cut off»',
    'too wide: «Spilling»',
    'broken word: «Broken»',
    'out of view: «Below»',
  ])
})
