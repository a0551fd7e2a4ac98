import { expect, test } from 'vitest'
import { openHome } from '../../testing/home'

test('the editor is told of the homophones that the game has no sentence for', async () => {
  const { ask } = openHome()
  expect(await ask.homophonesIn(['their', 'colonel', 'rabbit', 'grey/gray', ''], 'en')).toEqual([
    { word: 'colonel', others: ['kernel'] },
  ])
  expect(await ask.homophonesIn(['Essen', 'essen'], 'de')).toMatchObject([
    { others: ['essen'] },
    { others: ['Essen'] },
  ])
  expect((await ask.dictationOf({ word: 'their' }, 'en')).clue).toContain('___')
})

test('neither a heading nor a clue spells a word that is sought', async () => {
  const home = openHome()
  const words = [{ word: 'colour/color', clue: 'What color is the colourful kite?' }]
  const { id } = await home.ask.saveWordList({ name: 'colour/color…', language: 'en', words })
  const clue = 'What ___ is the ___ful kite?'
  const sheets = await home.ask.worksheets(id, 0, 0)
  expect([sheets.caption, sheets.words[0].clue]).toEqual([undefined, clue])
  expect(await home.ask.startRound({ mode: 'spell', list: id })).toMatchObject({ clue })
  await home.ask.startRound({ mode: 'hangman', list: id })
  expect(await home.play({ type: 'clue' })).toMatchObject({ clue, subtitle: 'My words' })
})
