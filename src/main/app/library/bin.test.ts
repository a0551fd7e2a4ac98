import { describe, expect, it } from 'vitest'
import { wordIdOf } from '#contract/word-lists'
import { openHome } from '../../testing/home'

const BIRDS = { name: 'Birds', language: 'en', words: [{ word: 'owl' }, { word: 'wren' }] }
const namesOf = (lists) => lists.map(({ name }) => name)

describe('the bin', () => {
  it.each(['putBackWordList', 'saveWordList'])(
    'gives a list its place back by %s',
    async (call) => {
      const home = openHome()
      const { id } = await home.ask.saveWordList(BIRDS)
      const other = await home.ask.saveWordList({ ...BIRDS, name: 'Others' })
      await home.ask.startRound({ mode: 'hangman', list: id })
      await home.ask.play({ type: 'give-up' })
      const draft = await home.ask.deleteWordList(id)
      await home.ask.deleteWordList(other.id)
      expect(await home.ask.wordLists()).toEqual([])
      expect(namesOf(await home.ask.deletedWordLists()).sort()).toEqual(['Birds', 'Others'])

      await home.ask[call](call === 'saveWordList' ? draft : id)
      expect(namesOf(await home.ask.deletedWordLists())).toEqual(['Others'])
      const round = await home.ask.startRound({ mode: 'hangman', list: id })
      expect(round.list).toMatchObject({ position: 2, size: 2 })
    },
  )

  it('takes a list out of the options of every player who had chosen it', async () => {
    const home = openHome()
    const { id } = await home.ask.saveWordList(BIRDS)
    const { playerId } = await home.ask.changeSettings({ words: `list:${id}`, spellList: id })
    const sister = await home.ask.savePlayer({ name: 'Mia', initials: '', colour: 'teal' })
    await home.ask.changeSettings({ playerId: sister.id })
    await home.ask.deleteWordList(id)
    expect(await home.ask.changeSettings({ playerId })).toMatchObject({ words: '', spellList: '' })
    expect(await home.ask.startGame('hangman')).toMatchObject({ status: 'playing' })
  })

  it('can be emptied', async () => {
    const home = openHome()
    const { id } = await home.ask.saveWordList(BIRDS)
    await home.ask.deleteWordList(id)
    await home.ask.emptyBin()
    expect(await home.send('putBackWordList', [id])).toMatchObject({
      error: { code: 'unknown-list' },
    })
  })
})

describe('a word of a list', () => {
  it('keeps its id when it is moved or mended, but not when it is replaced', async () => {
    const home = openHome()
    const words = [{ word: 'recieve' }, { word: 'owl' }, { word: 'cat' }]
    const { id } = await home.ask.saveWordList({ ...BIRDS, words })
    const idsAfter = async (words) => {
      await home.ask.saveWordList({ ...BIRDS, id, words })
      return (await home.ask.wordList(id)).words.map(wordIdOf)
    }
    const edited = [
      { word: 'owl', clue: 'Wise' },
      { word: 'receive', id: 'recieve' },
      { word: 'elephant' },
    ]
    expect(await idsAfter(edited)).toEqual(['owl', 'recieve', 'elephant'])
    expect(await idsAfter([{ word: 'recieve' }, { word: 'receive' }])).toEqual([
      'recieve+',
      'recieve',
    ])
  })

  it('brings its picture to a round', async () => {
    const home = openHome()
    const words = [{ word: 'hibou', picture: 'owl' }]
    const { id } = await home.ask.saveWordList({ ...BIRDS, language: 'fr', words })
    const round = await home.ask.startRound({ mode: 'hangman', list: id, pictures: true })
    expect(round.picture).toMatch(/^guesswork:/)
    expect((await home.ask.wordList(id)).words).toEqual(words)
  })
})
