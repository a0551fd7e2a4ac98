import type { Page } from '@playwright/test'
import { FACES } from '../src/renderer/ui/art/faces'
import { ICONS } from '../src/renderer/ui/art/icons'
import { expect, test } from './support/fixture'
import { resize } from './support/launch'
import { learnNumbersUpTo, saying } from './support/moves'

// Nothing here is found by its text or label: only by the picture, icon or dots on it.
const pictured = (page: Page, name) => page.locator(`button:has(img[src$="/${name}"])`).first()
const iconed = (page: Page, name) => page.locator(`button:has(path[d="${ICONS[name]}"])`).first()
const tower = (page: Page, dots) => page.locator(`button:has(i:nth-of-type(${dots}):last-of-type)`)
const face = (page: Page) => page.locator('.speech svg').first()

/** Two children's profiles in a small window, in which only the letters and numbers in play can be read. */
async function blurred(open, info) {
  const game = await open()
  const { page, call } = game
  await resize(game, 800, 600)
  const child = { initials: '', colour: 'gold', stage: 'starting' }
  await call('savePlayer', { ...child, name: 'Mia', avatar: 'owl' })
  await call('savePlayer', { ...child, name: 'Leo', avatar: 'frog' })
  await page.evaluate(() => {
    const blur = new CSSStyleSheet()
    blur.replaceSync(`* { -webkit-text-fill-color: transparent; text-shadow: 0 0 0.5em gray }
      .keyboard *, .tiles *, .help p, .step * { -webkit-text-fill-color: currentColor; text-shadow: none }`)
    document.adoptedStyleSheets = [blur]
  })
  const look = (name) =>
    page.screenshot({ path: info.outputPath(`${name}.png`), animations: 'disabled' })
  return { ...game, look }
}

test('a child gets from the menu to a round, and the next, by pictures alone', async ({
  open,
}, info) => {
  const { page, call, look } = await blurred(open, info)
  const round = () => call('currentRound')
  const playOn = page.locator('#next-step')

  await pictured(page, 'owl').click()
  await look('menu')
  await iconed(page, 'play').click()
  await page.locator('button:has(circle)').first().waitFor()
  await look('games')
  await page.locator('button:has(circle)').first().click()
  // Up the stairs from one dot, for as long as an arrow points that way.
  for (let dots = 1; !(await playOn.isVisible()); dots++) {
    await tower(page, dots).click()
    await page.locator(`.step:nth-child(${dots}) svg`).waitFor()
    await look(`number ${dots}`)
  }
  await expect(page.locator('input, dialog')).toHaveCount(0)
  await playOn.click()
  await expect(tower(page, 10)).toBeEnabled()
  await tower(page, 10).click()

  for (const language of ['en', 'es', 'ru']) {
    await call('changeSettings', { wordsLanguage: language })
    await iconed(page, 'back').click()
    // The round that was begun gives way without a question.
    await page.locator('[role=group] button:has(img)').first().click()
    await expect(page.locator('.keyboard')).toHaveAttribute('lang', language)
    const first = await round()
    await expect(page.locator('.scene img')).toHaveJSProperty('complete', true)
    await look(`word ${language}`)
    while ((await round()).status === 'playing') {
      await iconed(page, 'bulb').click()
      const lit = page.locator('.keyboard .unused.painted')
      await expect(saying(page)).toHaveText(`Try “${await lit.innerText()}”`)
      await lit.click()
      await expect(lit).toHaveCount(0)
    }
    await look(`won ${language}`)
    await playOn.click()
    await page.locator('.keyboard button').first().click()
    await expect.poll(round).toMatchObject({ guesses: 1, beginner: true, language })
    expect((await round()).id).not.toBe(first.id)
  }

  const { secret } = await call('play', { type: 'give-up' })
  await call('changeSettings', { theme: 'dark' })
  await playOn.waitFor()
  await expect(page.locator('.tiles')).toHaveText(secret)
  await expect(page.locator('.scene img')).toBeVisible()
  await expect(face(page).locator(`path[d="${FACES.happy.lines}"]`)).toBeAttached()
  await look('lost')
})

test('a word that was left comes back, but not after the language has changed', async ({
  open,
}, info) => {
  const { page, call } = await blurred(open, info)
  const words = page.locator('button:has(ellipse):has(image)')
  await pictured(page, 'owl').click()
  await iconed(page, 'play').click()
  const rounds = []
  for (const language of ['en', 'en', 'ru']) {
    await call('changeSettings', { wordsLanguage: language })
    await words.click()
    await expect(page.locator('.keyboard')).toHaveAttribute('lang', language)
    rounds.push((await call('currentRound')).id)
    await iconed(page, 'back').click()
  }
  expect(rounds[1]).toBe(rounds[0])
})

test('with no voice, a child builds words, passes a lesson and finds their stickers', async ({
  open,
}, info) => {
  const { page, call, look } = await blurred(open, info)
  const card = page.locator('.help p')
  const stars = page.locator('header .won')
  await pictured(page, 'owl').click()
  await call('changeSettings', { muted: true })
  await iconed(page, 'play').click()
  await page.locator('button:has(ellipse):has(image)').click()

  for (let word = 1; word <= 8; word++) {
    const letters = [...new Set((await card.innerText()).trim())]
    for (const [at, letter] of letters.entries()) {
      await page.locator('.keyboard button', { hasText: letter }).click()
      await expect(card).toBeHidden()
      if (word === 1 && at === 0) await iconed(page, 'eye').click()
      if (word === 1 && at === 0) await expect(card).toBeVisible()
    }
    await expect(stars).toHaveCount(word)
    if (word < 8) await page.locator('[aria-busy=false] #next-step').press('Enter')
  }
  await expect(page.locator('.speech')).toContainText('A new sticker! All the stars!')
  await look('passed')

  await page.locator('button:has(.earned)').click()
  await expect(page.locator('li [aria-current=true] .earned')).toBeVisible()
  await look('album')
  await iconed(page, 'back').click()
  await iconed(page, 'back').click()
  await iconed(page, 'back').click()
  await page.locator('button:has(image)').click()
  await page.locator('li [aria-current=true]:not(:has(.earned))').waitFor()
  await iconed(page, 'play').click()
  await expect(card).toBeVisible()
  await expect(stars).toHaveCount(0)
})

test('without fading, the numbers that are ruled out stay until a slip', async ({ open }, info) => {
  const game = await blurred(open, info)
  const { page, call, look } = game
  await pictured(page, 'owl').click()
  await iconed(page, 'play').click()
  await learnNumbersUpTo(game, 100, false)
  let view
  do {
    await call('startRound', { mode: 'guess-number', beginner: true })
    view = await call('play', { type: 'guess', text: '50' })
  } while (view.hint !== 'higher')
  await page.reload()
  const offered = page.locator('.square button:enabled')
  await expect(offered).toHaveCount(99)
  await look('hundred')
  await page.keyboard.type('42')
  await page.keyboard.press('Enter')
  await expect(offered).toHaveCount(50)
})
