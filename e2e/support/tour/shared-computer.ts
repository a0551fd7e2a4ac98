import { readFileSync } from 'node:fs'
import path from 'node:path'
import { saveAs } from '../desktop'
import { launch } from '../launch'
import type { Part } from './guide'

async function saved({ app, call }, file, ...request) {
  await saveAs({ app }, file)
  await call(...request)
  return file
}

const open = ({ page }, file) =>
  page.evaluate(
    (bytes) => window.guesswork.openClassFile(new Uint8Array(bytes)),
    [...readFileSync(file)],
  )

/** This computer is one teacher's, and also holds the class next door, where a guest has practised. */
export const sharedComputer: Part = async (guide) => {
  const { page, stop, button, named, dialog, fromMenu, folder } = guide
  async function setUp(computer, group, word) {
    const rows = [['Amara Okafor'], ['Ben Carter'], ['Zoë García']]
    await computer.call('addPupils', { rows, group }, {})
    const { id } = await computer.call('saveWordList', {
      name: word,
      language: 'es',
      words: [{ word }],
    })
    await computer.call('saveWeek', { lists: [id] })
    return { id, file: await saved(computer, path.join(folder, `${group}.json`), 'exportClass') }
  }
  async function practiseAsGuest(computer, list) {
    const { id } = await computer.call('savePlayer', {
      name: 'Benny',
      initials: '',
      colour: 'gold',
    })
    await computer.call('changeSettings', { playerId: id })
    await computer.call('startRound', { mode: 'spell', list })
    await computer.call('play', { type: 'give-up' })
    return id
  }

  const ours = await setUp(guide, '4B', 'árbol')
  const nextDoor = await launch(path.join(folder, 'next-door'))
  const results = path.join(folder, '4B results.json')
  try {
    const theirs = await setUp(nextDoor, '5C', 'niño')
    await open(nextDoor, ours.file)
    const guest = await practiseAsGuest(nextDoor, ours.id)
    await saved(nextDoor, results, 'exportResults', undefined, [guest])
    await open(guide, theirs.file)
    await practiseAsGuest(guide, theirs.id)
  } finally {
    await nextDoor.app.close()
  }

  await fromMenu('menu.change-player')
  await stop('players of two classes', { scrolls: true })
  await fromMenu('teachers.title', 'class-file.save-results')
  await dialog.waitFor()
  await stop('guests')
  await fromMenu('teachers.title')
  await button('class-file.remove-title').waitFor()
  await stop('teachers with another class', { scrolls: true })
  await page.locator('input[multiple]').setInputFiles(results)
  await dialog.getByRole('combobox').selectOption({ label: 'Ben Carter' })
  await stop('stranger')
  await button('class-file.assign').click()
  await button('report.title', {}, dialog).waitFor()

  await fromMenu('teachers.title', 'register.title')
  await page.getByRole('textbox').fill('Amara Okafor\t5B\nBen Carter\t5B\nLi Ng\t5B')
  await button('lists.preview').click()
  await button('register.check').click()
  await page
    .getByRole('group', { name: named('register.leavers') })
    .getByRole('checkbox')
    .check()
  await stop('register changes')
  await button('control.save').click()
  await button('pin.set').waitFor()
}
