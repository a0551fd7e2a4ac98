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
      const { id } = await home.call('saveWordList', BIRDS)
      const other = await home.call('saveWordList', { ...BIRDS, name: 'Others' })
      await home.call('startRound', { mode: 'hangman', list: id })
      await home.call('play', { type: 'give-up' })
      const draft = await home.call('deleteWordList', id)
      await home.call('deleteWordList', other.id)
      expect(await home.call('wordLists')).toEqual([])
      expect(namesOf(await home.call('deletedWordLists')).sort()).toEqual(['Birds', 'Others'])

      await home.call(call, call === 'saveWordList' ? draft : id)
      expect(namesOf(await home.call('deletedWordLists'))).toEqual(['Others'])
      const round = await home.call('startRound', { mode: 'hangman', list: id })
      expect(round.list).toMatchObject({ position: 2, size: 2 })
    },
  )

  it('can be emptied', async () => {
    const home = openHome()
    const { id } = await home.call('saveWordList', BIRDS)
    await home.call('deleteWordList', id)
    await home.call('emptyBin')
    expect(await home.send('putBackWordList', [id])).toMatchObject({
      error: { code: 'unknown-list' },
    })
  })
})

describe('a word of a list', () => {
  it('keeps its id when it is moved or mended, but not when it is replaced', async () => {
    const home = openHome()
    const words = [{ word: 'recieve' }, { word: 'owl' }, { word: 'cat' }]
    const { id } = await home.call('saveWordList', { ...BIRDS, words })
    const idsAfter = async (words) => {
      await home.call('saveWordList', { ...BIRDS, id, words })
      return (await home.call('wordList', id)).words.map(wordIdOf)
    }
    const edited = [
      { word: 'owl', clue: 'Wise' },
      { word: 'receive', id: 'recieve' },
      { word: 'elephant', id: 'cat' },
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
    const { id } = await home.call('saveWordList', { ...BIRDS, language: 'fr', words })
    const round = await home.call('startRound', { mode: 'hangman', list: id, pictures: true })
    expect(round.picture).toMatch(/^guesswork:/)
    expect((await home.call('wordList', id)).words).toEqual(words)
  })
})
