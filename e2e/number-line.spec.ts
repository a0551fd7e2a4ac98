import { expect, test } from './support/fixture'
import { button, counter, openRound, saying, typeGuess } from './support/moves'
import { fromMenu } from './support/screens'

const field = (page, name) => page.getByRole('textbox', { name, exact: true })

test('the step follows from the ends, can be changed, and is remembered', async ({
  game,
  page,
}) => {
  const saved = async () => (await game.call('snapshot')).settings.guessRange
  await fromMenu(page, 'Start', /^Options for Guess my number/)
  await page.getByLabel('Custom').check()
  await button(page, 'Eighths').click()
  await expect(field(page, 'From')).toHaveValue('1/8')
  await expect.poll(saved).toMatchObject({ min: 1, max: 8, step: { denominator: 8 } })

  await field(page, 'From').clear()
  await button(page, /^On-screen keys.*From/).click()
  for (const key of ['minus', '1', 'Done']) await button(page, key).click()
  await field(page, 'To').fill('0,5')
  await expect(field(page, 'Step')).toHaveAttribute('placeholder', '0.1')
  await field(page, 'Step').fill('0.3')
  await expect(page.getByRole('alert')).toContainText('multiples of the step')
  await field(page, 'Step').fill('0.25')
  await expect(page.getByRole('alert')).toBeHidden()
  await page.keyboard.press('Escape')
  await expect(page.getByText('−1 to 0.5 in steps of 0.25')).toBeVisible()
})

test('fractions are played by keypad and line, said in words, and reviewed as a tree', async ({
  game,
  page,
}) => {
  const range = await game.call('readRange', '-2', '2', '1/4')
  await game.call('changeSettings', { voice: true })
  await page.addInitScript(() => {
    const said = []
    const voices = [{ name: 'Plain', lang: 'en-GB', localService: true }]
    Object.assign(window, { said })
    // The real one takes only a real voice.
    Reflect.deleteProperty(SpeechSynthesisUtterance.prototype, 'voice')
    Object.assign(speechSynthesis, {
      getVoices: () => voices,
      speak: ({ text }) => said.push(text),
    })
  })
  await openRound(game, { mode: 'guess-number', level: 'custom', range, secret: '-7/4' })
  for (const key of ['minus', '1', 'Space', '2', 'fraction bar', '4', 'Guess']) {
    await button(page, key).click()
  }
  await expect(counter(page, 1)).toBeVisible()
  await typeGuess(page, '-1.5')
  await expect(saying(page)).toHaveText('You have already tried −1 1/2.')
  await page
    .getByRole('img', { name: /^Still possible/ })
    .getByText('−1 3/4')
    .click()
  await expect(saying(page)).toHaveText('Yes, it’s −1 3/4!')
  await expect.poll(() => page.evaluate('said')).toContain('Yes, it’s minus 1 and 3 quarters!')

  await button(page, /^Review/).click()
  await button(page, 'Why is par 5?').click()
  const tree = page.getByRole('dialog')
  await expect(tree).toContainText(
    'With 4 guesses you can find at most 15 numbers. Here there are 17',
  )
  await page.keyboard.press('End')
  await expect(tree).toContainText('2 takes 5 guesses')
})

test('teams play on a range of their own', async ({ page }) => {
  await fromMenu(page, 'Start', 'Match', 'Teams')
  await expect(page.getByLabel('Hangman')).toBeChecked()
  await page.getByLabel('Guess my number').check()
  await page.getByLabel('Custom').check()
  await button(page, 'Hundredths').click()
  await button(page, 'Start the game').click()
  await expect(page.getByRole('img', { name: 'Still possible: 0 to 1' })).toBeVisible()
  await typeGuess(page, '0.5')
  await expect(page.getByRole('list', { name: 'Guesses so far' })).toContainText('0.5')
})
