import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import path from 'node:path'
import { expect, test } from './support/fixture'
import { button, halve, openRound, typeGuess } from './support/moves'
import { fromMenu, playWith } from './support/screens'

/** Every web address and host name that Chromium's network stack was asked about. */
function contactsIn(file) {
  // The log is still open. After two lines of heading it has an event a line, and the last may be cut.
  const lines = readFileSync(file, 'utf8').split('\n').slice(2, -1)
  const events = lines.map((line) => JSON.parse(line.replace(/,$/, '')))
  const contacts = events.flatMap(({ params }) => [params?.url, params?.host])
  return [...new Set(contacts.filter((contact) => contact && !/^guesswork:/.test(contact)))]
}

test('real play makes no network request', async ({ folder, open }) => {
  const log = path.join(folder, 'net-log.json')
  const game = await open({ args: [`--log-net-log=${log}`] })
  const { page, app } = game
  await playWith(page, 'Guess my number')
  await halve(page, 1, 100)
  await typeGuess(page, 'ada')
  await openRound(game, { mode: 'hangman', word: 'otter' })
  await page.keyboard.type('oter')
  await button(page, 'Review').click()
  await page.getByRole('heading', { name: 'Guess 1' }).waitFor()
  await fromMenu(page, 'Start', 'My words')
  await page.keyboard.type('mispelt wurds')
  await button(page, 'Preview').click()
  await button(page, 'Save').click()
  await button(page, /^Play mispelt/).waitFor()
  await fromMenu(page, 'Settings', 'About')
  await page.getByText('MIT License').waitFor()

  // One request of the test's own, made last, shows that the log was kept and read to the end.
  const server = createServer((_request, response) => response.end()).listen(0, '127.0.0.1')
  await once(server.unref(), 'listening')
  const control = `http://127.0.0.1:${server.address().port}`
  // Events are written in batches, so it is repeated until one is.
  await expect(async () => {
    await app.evaluate(async ({ net }, url) => (await net.fetch(url)).text(), `${control}/control`)
    expect(contactsIn(log)).toContain(`${control}/control`)
  }).toPass()
  server.close()

  const contacts = contactsIn(log)
  expect(
    contacts.filter((contact) => contact !== '127.0.0.1' && !contact.startsWith(control)),
  ).toEqual([])
})
