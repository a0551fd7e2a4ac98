import { expect, test } from 'vitest'
import { openHome } from '../../testing/home'

const SPELLING = {
  name: 'Week 1',
  language: 'en',
  words: ['one', 'two', 'six', 'ten'].map((word) => ({ word })),
}

test('no word comes again across restarts', async () => {
  const home = openHome()
  const words = new Set()
  for (let round = 1; round <= 15; round++) {
    await home.ask.startRound({ mode: 'hangman', category: 'tools', difficulty: 'easy' })
    words.add(home.secret())
    if (round % 5 === 0) await home.restart()
  }
  expect(words.size).toBe(15)
})

test('a list goes through all its words, unranked, and then offers the missed ones', async () => {
  const home = openHome()
  const setup = { mode: 'hangman', list: (await home.ask.saveWordList(SPELLING)).id }
  const views = []
  for (const won of [false, true, false, true]) {
    await home.ask.startRound(setup)
    views.push(await (won ? home.finish() : home.play({ type: 'give-up' })))
    await home.restart()
  }
  expect(views.map(({ secret }) => secret).sort()).toEqual(['one', 'six', 'ten', 'two'])
  expect(views[3]).toMatchObject({
    subtitle: 'Week 1',
    ranked: false,
    list: { position: 4, size: 4, missed: 2 },
  })

  const again = { ...setup, missed: true }
  expect([(await home.win(again)).secret, (await home.win(again)).secret]).toEqual([
    views[0].secret,
    views[2].secret,
  ])
  expect((await home.refused.startRound(again)).code).toBe('none-missed')
  expect((await home.ask.startRound(setup)).list.position).toBe(1)
})

test('renaming a list keeps the place in it, and changing its words starts afresh', async () => {
  const home = openHome()
  const { id } = await home.ask.saveWordList(SPELLING)
  const positionAfter = async (changes) => {
    await home.ask.saveWordList({ ...SPELLING, id, ...changes })
    return (await home.ask.startRound({ mode: 'hangman', list: id })).list.position
  }
  expect([
    await positionAfter({}),
    await positionAfter({ name: 'Week 2' }),
    await positionAfter({ words: [{ word: 'new' }] }),
  ]).toEqual([1, 2, 1])
})

test('a deleted list can be brought back, and its round can still be finished', async () => {
  const home = openHome()
  const summary = await home.ask.saveWordList(SPELLING)
  await home.ask.startRound({ mode: 'hangman', list: summary.id })
  const deleted = await home.ask.deleteWordList(summary.id)
  expect((await home.finish()).status).toBe('won')
  expect((await home.refused.startRound({ mode: 'hangman', list: summary.id })).code).toBe(
    'unknown-list',
  )
  await home.ask.saveWordList(deleted)
  expect(await home.ask.wordLists()).toEqual([summary])
})

test.each([{ name: ' ' }, { language: 'xx' }, { words: [] }, { words: [{ word: '123' }] }])(
  'a list with %j is not saved',
  async (fault) => {
    const home = openHome()
    await home.refused.saveWordList({ ...SPELLING, ...fault })
    expect(await home.ask.wordLists()).toEqual([])
  },
)
