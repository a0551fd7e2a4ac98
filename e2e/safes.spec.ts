import { pegsFor } from '../src/main/engine/safe/testing/players'
import { expect, test } from './support/fixture'
import { button, counter, openRound, saying, typeGuess } from './support/moves'
import { fromMenu } from './support/screens'

const CLASSIC = { mode: 'crack-safe', level: 'classic', secret: '3425' }

const rows = (page) => page.getByRole('list', { name: 'Tries so far' }).getByRole('listitem')
const dial = (page, place) => page.getByRole('button', { name: new RegExp(`^Place ${place}:`) })
const spoken = (page) => page.locator('[aria-live]').filter({ hasText: /\S/ })

async function expectDials(page, names) {
  for (const [at, name] of names.split(' ').entries())
    await expect(dial(page, at + 1)).toHaveAccessibleName(`Place ${at + 1}: ${name}`)
}

test('by mouse: symbols are clicked, dragged, held and crossed out, and the notes outlast a restart', async ({
  open,
}) => {
  const first = await open()
  let { page } = first
  await openRound(first, CLASSIC)
  await button(page, 'heart').click()
  await button(page, 'bell').dragTo(dial(page, 4))
  await button(page, 'Try it').click()
  await expect(saying(page)).toHaveText('Fill all 4 places first.')
  await expectDials(page, 'heart empty empty bell')

  await button(page, 'star').click()
  await button(page, 'moon').click()
  await dial(page, 2).dragTo(dial(page, 3))
  await button(page, 'Hold place 1 for the next try').click()
  await button(page, 'Try it').click()
  await expect(rows(page)).toHaveText([/heart, moon, star, bell. 1 in place, 1 misplaced/])
  await expectDials(page, 'heart empty empty empty')
  await button(page, 'Cross out: star').click()
  await button(page, 'bell').click({ button: 'right' })
  await expect(button(page, 'Cross out: bell')).toHaveAttribute('aria-pressed', 'true')

  ;({ page } = await open())
  await expect(button(page, 'Cross out: star')).toHaveAttribute('aria-pressed', 'true')
  for (const name of ['heart', 'leaf', 'moon', 'drop', 'Try it']) await button(page, name).click()
  await expect(saying(page)).toHaveText('Click! The safe is open!')
})

test('by keyboard and by ear: a repeat is free, the rows are read back, and a mistake is tried again', async ({
  game,
  page,
}) => {
  await openRound(game, CLASSIC)
  await page.keyboard.type('1166\n2234\n')
  await expect(counter(page, 2)).toBeVisible()
  await typeGuess(page, '1166')
  await expect(saying(page)).toHaveText('You tried that in row 1.')
  await page.keyboard.press('ArrowUp')
  await page.keyboard.press('ArrowUp')
  await expect(spoken(page)).toHaveText('Row 1: star, star, bell, bell. 0 in place, 0 misplaced.')

  await page.keyboard.type('1612\n')
  await expect(counter(page, 3)).toBeVisible()
  await page.keyboard.type('3h46')
  await expect(spoken(page)).toHaveText('bell')
  await page.keyboard.press('Backspace')
  await page.keyboard.type('25\n')
  await button(page, 'Review').click()
  await page.getByRole('button', { name: /^star, bell, star, moon/ }).click()
  await expect(
    page.getByText('Row 1 had shown that there is no star.', { exact: true }),
  ).toBeVisible()
  await button(page, 'Try this move again').click()
  await typeGuess(page, '3542')
  await expect(
    page.getByRole('heading', { name: 'Your new try: heart, drop, leaf, moon' }),
  ).toBeVisible()
})

test('the computer finds a combination, and shows which answer was a slip', async ({
  game,
  page,
}) => {
  const answerUntilOver = async (answerTo) => {
    for (
      let round = await game.call('currentRound');
      round.status === 'playing';
      round = await game.call('currentRound')
    ) {
      const { exact, near } = answerTo(round)
      await typeGuess(page, `${exact}${near}`)
      await expect(counter(page, round.guesses + 1)).toBeVisible()
    }
  }
  const truth = ({ question }) => pegsFor(question, '3425')
  await openRound(game, { mode: 'think-safe', level: 'classic' })
  await answerUntilOver((round) => (round.guesses === 1 ? { exact: 0, near: 2 } : truth(round)))
  await expect(saying(page)).toHaveText('Those answers can’t all be true')
  await button(page, 'Find the slip').click()
  for (const name of ['heart', 'leaf', 'moon', 'drop']) await button(page, name).click()
  await page.getByRole('dialog').getByRole('button').last().click()
  await expect(page.getByRole('region', { name: 'Board' })).toContainText('Row 2 should have been')

  for (let made = await rows(page).count(); made > 1; made--) {
    await button(page, 'Undo').click()
    await expect(counter(page, made - 1)).toBeVisible()
  }
  await answerUntilOver(truth)
  await expect(saying(page)).toHaveText('Click! I’m in!')
})

test('a friend’s combination is hidden as it is set, and comes back from its code', async ({
  page,
}) => {
  await fromMenu(page, 'Start', 'Challenge a friend')
  await page.getByRole('radio', { name: 'A combination' }).check()
  await page.keyboard.type('6543')
  await expectDials(page, 'hidden hidden hidden hidden')
  await button(page, 'Get a code').click()
  const [code] = (await page.getByRole('dialog').innerText()).match(/\w{4}-\w{4}-\w{2}/)
  await page.keyboard.press('Escape')
  await page.locator('dialog').waitFor({ state: 'detached' })
  await page.getByRole('textbox', { name: 'Challenge code' }).pressSequentially(code)
  await button(page, 'Play the code').click()
  await saying(page).waitFor()
  await typeGuess(page, '6543')
  await expect(saying(page)).toHaveText('Click! The safe is open!')
})

test('against the clock, the next safe starts with clear dials', async ({ game, page }) => {
  await openRound(game, { mode: 'crack-safe', level: 'small', clock: true })
  await page.keyboard.type('1h')
  await button(page, 'Skip').click()
  await expect(saying(page)).toHaveText(/^It was \w+, \w+, \w+\. Next!$/)
  await expectDials(page, 'empty empty empty')
})
