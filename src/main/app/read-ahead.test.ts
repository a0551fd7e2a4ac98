import fs from 'node:fs'
import { expect, test, vi } from 'vitest'
import { openHome } from '../testing/home'
import { readAhead } from './read-ahead'

test('after reading ahead, the daily and the newest list’s report read no file', async () => {
  const home = openHome()
  const words = [{ word: 'ёж' }]
  const { id } = await home.ask.saveWordList({ name: 'Week 1', language: 'ru', words })
  await home.ask.changeSettings({ playerId: await home.addPlayer('Bo') })
  await home.win({ mode: 'spell', list: id })
  await home.win({ mode: 'guess-number', daily: true })
  await home.restart()
  await readAhead(home.world)

  const read = vi.spyOn(fs, 'readFileSync')
  expect((await home.ask.daily()).streak).toBe(1)
  expect((await home.ask.listReport(id)).players[0].words[0].tries).toBe(1)
  const tables = read.mock.calls.map(([file]) => String(file).slice(home.folder.length))
  expect(tables.filter((file) => /tries|dailies/.test(file))).toEqual([])
})
