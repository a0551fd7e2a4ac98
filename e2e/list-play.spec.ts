import { expect, test } from './support/fixture'
import { previewText } from './support/lists'
import { button, counter, saying } from './support/moves'
import {
  board,
  clickLetters,
  dialogButton,
  fromMenu,
  initialsField,
  lives,
} from './support/screens'

/** The words of each list here differ in length, so the blanks tell which one was dealt. */
async function dealtWord({ page, call }, words) {
  await counter(page, 0).waitFor()
  const { pattern } = await call('currentRound')
  return words.find((word) => word.length === pattern.length)
}

const LISTS = { Spanish: ['año', 'montaña'], Russian: ['чай', 'синий'] }

for (const [language, words] of Object.entries(LISTS)) {
  test(`a ${language} list is won by mouse, each word once`, async ({ game, page }) => {
    await previewText(page, words.join('\n'))
    await page.getByRole('combobox', { name: 'Language' }).selectOption(language)
    await button(page, 'Save and play').click()
    const won = []
    for (const next of ['Next word', 'Start the list again']) {
      const word = await dealtWord(game, words)
      await clickLetters(page, word)
      await expect(saying(page)).toHaveText(`Yes, it’s “${word}”!`)
      await expect(lives(page, 6)).toBeVisible()
      await expect(initialsField(page)).toBeHidden()
      won.push(word)
      await button(page, next).click()
    }
    expect(won.toSorted()).toEqual(words.toSorted())
  })
}

test('the missed words are offered again at the end', async ({ game, page }) => {
  const words = ['owl', 'robin']
  await previewText(page, words.join('\n'))
  await button(page, 'Save and play').click()
  const missed = await dealtWord(game, words)
  await button(page, 'Give up').click()
  await dialogButton(page, 'Give up').click()
  await button(page, 'Next word').click()
  await clickLetters(page, await dealtWord(game, words))

  await button(page, 'Try 1 missed word').click()
  expect(await dealtWord(game, words)).toBe(missed)
  await clickLetters(page, missed)
  await expect(button(page, 'Start the list again')).toBeFocused()
})

test('a list is renamed, deleted, brought back and kept', async ({ page, open }) => {
  await previewText(page, 'owl\nwren')
  await button(page, 'Save').click()
  await button(page, 'Edit owl, wren').click()
  await page.getByRole('textbox', { name: 'Name' }).fill('Birds')
  await button(page, 'Save').click()
  await button(page, 'Delete Birds').click()
  await expect(page.getByText('No lists yet')).toBeVisible()
  await button(page, 'Undo').click()
  await button(page, 'Play Birds').waitFor()

  const next = await open()
  await fromMenu(next.page, 'Start', 'My words')
  await expect(next.page.getByRole('listitem')).toHaveText([/Birds\s*2 words/])
})

test('markup in a name or a clue stays text', async ({ game, page }) => {
  const name = '<b>Bold</b>'
  const clue = '</p><i>not italic</i><img src=x>'
  await game.call('saveWordList', { name, language: 'en', words: [{ word: 'tag', clue }] })
  await fromMenu(page, 'Start', 'My words')
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(name)
  await button(page, `Play ${name}`).click()
  await clickLetters(page, 'tag')
  await expect(board(page)).toContainText(name)
  await expect(board(page)).toContainText(clue)
})
