import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { kvtml, xlsx, zip } from '../src/main/importer/testing/files'
import { openThrough, saveThrough } from './support/desktop'
import { expect, test } from './support/fixture'
import { pasteBox, previewRows, previewText } from './support/lists'
import { button } from './support/moves'
import { fromMenu } from './support/screens'

const fileOf = (name, contents) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(contents),
})
const expectRows = (page, rows) => expect.poll(() => previewRows(page)).toEqual(rows)

test.beforeEach(({ page }) => fromMenu(page, 'Start', 'My words'))

test('words pasted from the clipboard are previewed and saved', async ({ game, page }) => {
  const text = '1. owl - It hunts at night\n2. ice cream - Cold and sweet'
  await game.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)
  await expect(pasteBox(page)).toBeFocused()
  await page.keyboard.press('ControlOrMeta+v')
  await expect(pasteBox(page)).toHaveValue(/ice cream/)
  await button(page, 'Preview').click()
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('owl, ice cream')
  await page.keyboard.type('Week 3')
  await expectRows(page, [
    ['owl', 'It hunts at night'],
    ['ice cream', 'Cold and sweet'],
  ])
  await button(page, 'Save').click()
  await expect(page.getByRole('listitem')).toHaveText([/Week 3\s*2 words, English/])
})

test('pasted words wait for whoever pasted them, and for nobody else', async ({ game, page }) => {
  await pasteBox(page).fill('necessary')
  const { id } = await game.call('savePlayer', { name: 'Sam', initials: '', colour: 'gold' })
  await game.call('changeSettings', { playerId: id })
  await expect(pasteBox(page)).toHaveValue('')
  await game.call('changeSettings', { playerId: 'first' })
  await expect(pasteBox(page)).toHaveValue('necessary')
})

test('the grid sets the letters, separator, header, columns and lines', async ({ game, page }) => {
  const text = 'Bête!Son!Niveau\r\nâne!hi-han!1\r\nchèvre!bê!2\r\ncoq!cocorico!1'
  await openThrough(game, 'Open a file', fileOf('Farm.txt', Buffer.from(text, 'latin1')))
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('Farm')
  const press = async (name) => {
    await button(page, name).press('Enter')
    await expect(button(page, name)).toHaveAttribute('aria-pressed', 'true')
  }
  await page.getByRole('combobox', { name: 'Letters' }).selectOption('windows-1252')
  await page.getByRole('textbox', { name: 'Or at' }).fill('!')
  await expect(button(page, 'Line 1 is the header')).toHaveAttribute('aria-pressed', 'true')
  await press('Line 2 is the header')
  await press('Line 1 is the header')
  await press('Column 2: Words')
  await page.getByRole('checkbox', { name: 'Use line 4' }).press('Space')
  await expect(page.getByRole('row').last()).toHaveText(/coq\s*cocorico\s*1\s*Left out/)
  await expect(page.getByRole('checkbox', { name: 'Use line 4' })).not.toBeChecked()
  await expectRows(page, [
    ['hi-han', 'âne'],
    ['bê', 'chèvre'],
  ])
})

test('sheets become lists, and neither slips nor shortcuts lose one', async ({ game, page }) => {
  const sheets = { Notes: [['Made for Oak class']], Birds: [['owl'], ['wren']], Pets: [['cat']] }
  await openThrough(game, 'Open a file', fileOf('Term.xlsx', xlsx(sheets)))
  await button(page, 'Make separate lists').click()
  await button(page, 'Save 2 lists').click()
  await button(page, 'Delete Birds').click({ clickCount: 3, delay: 100 })
  await button(page, 'Bin (1)').click()
  await button(page, 'Put back Birds').click()

  await button(page, 'Edit Birds').click()
  await button(page, 'Use 1 suggested picture').click()
  await page.getByRole('textbox', { name: 'Word 2' }).fill('wrens')
  await button(page, 'Picture for word 2').click()
  await page.getByRole('textbox', { name: 'Search' }).fill('bird')
  await button(page, 'bird').click()
  await game.app.evaluate(({ Menu }) => {
    const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu?.items ?? [])
    items.find(({ accelerator }) => accelerator?.endsWith('+N')).click()
  })
  await expect(page.getByText('Your changes to “Birds” are not saved yet')).toBeVisible()
  await game.call('setPin', '2468')
  await game.call('lock')
  await button(page, 'My words').click()
  await button(page, 'Carry on').click()
  await page.getByRole('dialog', { name: 'Ask a grown-up' }).waitFor()
  await expect(page.getByRole('textbox', { name: 'Word 2' })).toHaveCount(0)
  await page.keyboard.type('2468\n')
  await button(page, 'Save').click()
  await button(page, 'Play Birds').waitFor()
  const { id } = (await game.call('wordLists')).find(({ name }) => name === 'Birds')
  expect((await game.call('wordList', id)).words).toEqual([
    { word: 'owl', picture: 'owl' },
    { word: 'wrens', picture: 'bird' },
  ])
})

test('a doubt opens the preview, and one key settles it', async ({ page }) => {
  await pasteBox(page).fill('cheval,jardin\nvoiture,bateau')
  await button(page, 'Preview').click()
  await expect(page.getByText('“jardin” was taken for the clue to “cheval”')).toBeVisible()
  await button(page, 'Every column').press('Enter')
  await expect(page.getByRole('radio', { name: '4 words' })).toBeVisible()
  await expect(page.getByText('was taken for')).toBeHidden()
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused()
  await expect(page.getByRole('combobox', { name: 'Language' })).toHaveValue('fr')
})

test('a dropped file is previewed', async ({ page, folder }) => {
  const file = path.join(folder, 'Birds.txt')
  writeFileSync(file, 'owl\nwren\n')
  await page.getByRole('heading', { name: 'Make a new list' }).waitFor()
  const session = await page.context().newCDPSession(page)
  const drag = { x: 400, y: 300, data: { items: [], files: [file], dragOperationsMask: 1 } }
  for (const type of ['dragEnter', 'dragOver']) {
    await session.send('Input.dispatchDragEvent', { type, ...drag })
  }
  await expect(page.getByRole('heading', { name: 'Drop it here!' })).toBeVisible()
  await session.send('Input.dispatchDragEvent', { type: 'drop', ...drag })
  await expectRows(page, [
    ['owl', ''],
    ['wren', ''],
  ])
})

test('a skipped line is listed with its reason, and can be fixed', async ({ page }) => {
  await previewText(page, 'owl\n1234\nwren')
  await page.getByRole('radio', { name: '1 skipped line' }).check()
  const skipped = page.getByRole('group', { name: 'Skipped lines' })
  await expect(skipped).toHaveText(/Line 2: 1234.*at least one letter/s)
  await button(page, 'Fix line 2').click()
  await expect(page.getByRole('textbox', { name: 'word 3' })).toBeFocused()
  await page.getByRole('textbox', { name: 'word 3' }).fill('robin')
  await button(page, 'Save').click()
  await expect(page.getByRole('listitem')).toHaveText([/3 words/])
})

test('the built app loads its parser for each format', async ({ game }) => {
  const files = {
    'Birds.xlsx': xlsx({ Birds: [['owl'], ['wren']] }),
    'Birds.kvtml': kvtml([['owl'], ['wren']]),
    'Anki.txt': '#separator:tab\n#html:true\n<b>owl</b>\n<b>wren</b>\n',
  }
  for (const [name, contents] of Object.entries(files)) {
    const bytes = new Uint8Array(Buffer.from(contents))
    const { words } = await game.call('previewWordList', { name, bytes })
    expect(
      words.map(({ word }) => word),
      name,
    ).toEqual(['owl', 'wren'])
  }
})

test('a Word document gets a message that says what to do', async ({ game, page }) => {
  const docx = zip({ '[Content_Types].xml': '<Types/>', 'word/document.xml': '<document/>' })
  await openThrough(game, 'Open a file', fileOf('Spellings.docx', docx))
  await expect(page.getByRole('alert')).toHaveText(/Word document.*paste/i)
})

test('an exported list imports back the same', async ({ game, page, folder }) => {
  const rows = [
    ['año', '=1+1'],
    ['niño', 'Small, "young"; not old'],
    ['-ción', ''],
  ]
  const words = rows.map(([word, clue]) => ({ word, clue }))
  await game.call('saveWordList', { name: 'Spanish', language: 'es', words })
  await fromMenu(page, 'Start', 'My words')
  const file = path.join(folder, 'Spanish.csv')
  expect(await saveThrough(game, 'Export Spanish', file)).toContain("año,'=1+1")

  await openThrough(game, 'Open a file', file)
  await expectRows(page, rows)
  await expect(page.getByRole('combobox', { name: 'Language' })).toHaveValue('es')
})

test('50,000 words are previewed with only a few rows drawn', async ({ game, page }) => {
  const spell = (number) => String(number).replace(/\d/g, (digit) => 'abcdefghij'[digit])
  const words = Array.from({ length: 50_000 }, (_, at) => `w${spell(at)}o`)
  await openThrough(game, 'Open a file', fileOf('Long.txt', words.join('\n')))
  await expect(page.getByRole('radio', { name: '50,000 words' })).toBeChecked()
  expect((await previewRows(page)).length).toBeLessThan(100)

  await page.getByRole('group', { name: 'Words' }).press('End')
  const last = page.getByRole('textbox', { name: 'Word 50,000' })
  await expect(last).toHaveValue(words.at(-1))
  await expect(last).toBeInViewport()
  expect((await previewRows(page)).length).toBeLessThan(100)

  await page.getByRole('radio', { name: 'Original' }).check()
  await page.getByRole('checkbox', { name: 'Use line 1', exact: true }).press('End')
  await page.getByRole('checkbox', { name: 'Use line 50,000' }).click()
  await expect(page.getByRole('radio', { name: '49,999 words' })).toBeVisible()
  expect(await page.getByRole('row').count()).toBeLessThan(100)
})
