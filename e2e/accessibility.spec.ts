import axe from 'axe-core'
import { expect, test } from './support/fixture'
import { resize } from './support/launch'
import { TOUR } from './support/tour'
import { guideFor } from './support/tour/guide'

// It has to fit on the 1024×768 screens of GitHub's Windows and macOS runners.
const [WIDTH, HEIGHT] = [1000, 620]

const EVERY_RULE = { rules: { 'target-size': { enabled: true } } }
// A theme changes nothing but colours.
const THEMES = { light: EVERY_RULE, dark: { runOnly: ['color-contrast', 'link-in-text-block'] } }

async function faultsAxeFinds(page, options) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source)
  const violations = await page.evaluate(
    async (options) => (await window.axe.run(options)).violations,
    { ...options, resultTypes: ['violations'] },
  )
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))
}

function sidewaysScrollers() {
  return [...document.querySelectorAll('html, main, dialog')]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.localName)
}

for (const [name, part] of Object.entries(TOUR)) {
  test(`${name}: axe finds nothing in either theme, focus has a place, and 200% zoom fits`, async ({
    game,
    folder,
  }) => {
    test.slow()
    const { page, call } = game
    const zoomTo = async (zoom) => {
      await call('changeSettings', { zoom })
      await page.waitForFunction((width) => Math.abs(innerWidth - width) < 4, WIDTH / zoom)
    }
    await resize(game, WIDTH, HEIGHT)
    await page.emulateMedia({ reducedMotion: 'reduce' })
    const themes = Object.entries(THEMES)
    const check = async (stop, { busy = false } = {}) => {
      if (busy) return expect.soft(await faultsAxeFinds(page, EVERY_RULE), stop).toEqual([])
      // A change of theme is slow, so each stop begins in the theme that the last one ended in.
      for (const [theme, rules] of themes.reverse()) {
        await call('changeSettings', { theme })
        await expect(page.locator('html')).toHaveAttribute('data-theme', theme)
        expect.soft(await faultsAxeFinds(page, rules), `${stop}, ${theme}`).toEqual([])
      }
      const focused = await page.evaluate(() => document.activeElement.localName)
      expect.soft(focused, `${stop}: focus`).not.toBe('body')
      expect.soft(await page.evaluate(() => document.getAnimations().length), stop).toBe(0)
      await zoomTo(2)
      expect.soft(await page.evaluate(sidewaysScrollers), `${stop}: 200%`).toEqual([])
      await zoomTo(1)
    }
    await part(await guideFor(game, check, folder))
  })
}
