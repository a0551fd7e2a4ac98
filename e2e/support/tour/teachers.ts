import type { Part } from './guide'

const FIRST_NAMES = ['Amara', 'Ben', 'Zoë', 'Mohammed', 'Wilhelmina', 'Иван', 'Li']
const LAST_NAMES = ['Okafor', 'Carter', 'Wojciechowska', 'García', 'Ng']

/** Thirty-five pupils in two groups, as a spreadsheet gives them. */
export const REGISTER = [
  'Surname\tForename\tClass',
  ...LAST_NAMES.flatMap((last) =>
    FIRST_NAMES.map((first, at) => `${last}\t${first}\t${at % 2 ? '4B' : '4C'}`),
  ),
].join('\n')

export const teachers: Part = async ({ page, call, stop, button, text, dialog, fromMenu }) => {
  await fromMenu('teachers.title')
  await button('pin.set').waitFor()
  await stop('teachers', { scrolls: true })
  await button('register.title').click()
  await page.getByRole('textbox').fill(REGISTER)
  await stop('register')
  await button('lists.preview').click()
  await button('register.add').waitFor()
  await stop('register preview')
  await button('register.add').click()

  await button('teachers.class-see').click()
  await button('class.select-all').click()
  await stop('class')
  await button('class.group-and-reading').click()
  await dialog.waitFor()
  await stop('class change')

  await fromMenu('teachers.title', 'teachers.words-choose')
  await page.getByRole('listitem').first().click()
  await page.getByRole('button', { pressed: true }).waitFor()
  await stop('week')
  await button('week.options').click()
  await dialog.waitFor()
  await stop('week options')

  await fromMenu('teachers.title')
  await button('pin.set').waitFor()
  await stop('teachers with a class', { scrolls: true })
  const notes = { name: '1.json', mimeType: 'text/plain', buffer: Buffer.from('notes') }
  await page.locator('input[multiple]').setInputFiles(notes)
  await text('class-file.unknown').waitFor()
  await stop('results')

  await fromMenu()
  await button('week.title').waitFor()
  await stop('menu with this week')
  const lists = (await call('practiceLists')).slice(0, 4)
  await call('saveWeek', { lists: lists.map(({ id }) => id) })
  await fromMenu('menu.change-player')
  await page.getByRole('textbox').waitFor()
  await stop('players of a class')
  await fromMenu()
  await page.getByText(lists.at(-1)?.name ?? '').waitFor()
  await stop('menu with four lists')
}
