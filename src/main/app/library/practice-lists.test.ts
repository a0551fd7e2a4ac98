import { expect, test } from 'vitest'
import { WORD_LANGUAGES } from '../../languages/packs'
import { openHome } from '../../testing/home'

const FORMER = 'starter-en-7-1'
const formerIn = async (home) =>
  (await home.ask.practiceLists()).filter(({ stage }) => stage === 'Earlier lists')

test('starter lists are there without an import, and stay out of the saved lists', async () => {
  const home = openHome()
  const [first] = await home.ask.practiceLists()
  expect(first).toMatchObject({ name: 'Year 1 · List 1', stage: 'Year 1', topic: 'List 1' })
  expect(await home.ask.wordLists()).toEqual([])
  expect(await formerIn(home)).toEqual([])
  expect((await home.win({ mode: 'hangman', list: first.id })).subtitle).toBe(first.name)
  expect((await home.ask.wordList('starter-de-grade-3-2')).words[0]).toEqual({
    word: 'Katze',
    clue: 'Die ___ schnurrt.',
    picture: 'cat',
  })
})

test.each(WORD_LANGUAGES)('a player in %s is dealt and offered that language', async (language) => {
  const { ask } = openHome()
  await ask.changeSettings({ language })
  expect((await ask.practiceLists())[0].language).toBe(language)
  expect(await ask.startGame('spell')).toMatchObject({
    language,
    clue: expect.stringMatching(/___/),
  })
})

test.each([
  ['en', 'Year 2 · List 1'],
  ['en-US', 'Dolch grade 1 · List 1'],
])('a reader in %s starts with %s', async (language, name) => {
  const { ask } = openHome()
  await ask.changeSettings({ language })
  expect((await ask.startGame('spell')).subtitle).toBe(name)
})

test('a former list still plays and counts, and is offered to whoever needs its report', async () => {
  const home = openHome()
  const { say, subtitle } = await home.ask.startRound({ mode: 'spell', list: FORMER })
  await home.play(say)
  expect(subtitle).toBe('Age 7, list 1')
  expect(await formerIn(home)).toMatchObject([{ id: FORMER, name: subtitle, size: 20, tried: 1 }])

  const id = await home.addPlayer('Bo')
  await home.ask.changeSettings({ playerId: id })
  expect(await formerIn(home)).toMatchObject([{ id: FORMER, tried: 0 }])
})

test.each([
  ['changeSettings', { spellList: FORMER }],
  ['changeSettings', { words: `list:${FORMER}` }],
  ['saveWeek', { lists: [FORMER] }],
])('a former list is offered after %s with %j', async (call, changes) => {
  const home = openHome()
  await home.ask[call](changes)
  expect(await formerIn(home)).toMatchObject([{ id: FORMER }])
})

test('a dictated homophone is lent a sentence, unless its list gives it a clue', async () => {
  const { ask } = openHome()
  async function clueOf(entry) {
    const { id } = await ask.saveWordList({ name: 'Week', language: 'en', words: [entry] })
    expect((await ask.wordList(id)).words).toEqual([entry])
    return (await ask.startRound({ mode: 'spell', list: id })).clue
  }
  expect(await clueOf({ word: 'flour' })).toBe('Bread is made from ___.')
  expect(await clueOf({ word: 'flower' })).toBe('A rose is a ___.')
  expect(await clueOf({ word: 'flour', clue: 'Sift the ___.' })).toBe('Sift the ___.')
  expect(await clueOf({ word: 'elephant' })).toBeUndefined()
})
