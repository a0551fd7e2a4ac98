import { expect, test } from 'vitest'
import { LESSONS } from '#contract/path'
import { CATEGORY_IDS } from '#contract/words'
import { childPictures } from '../../../scripts/pictures/child-pictures'
import { FEATS } from '../engine/core/collection'
import { loadLessons } from './lessons'
import { loadPack, WORD_LANGUAGES } from './packs'

const pictures = childPictures()

test.each(WORD_LANGUAGES)(
  'the lessons in %s can be passed, and agree with the categories',
  async (code) => {
    const lessons = await loadLessons(code)
    const builtIn = new Map((await loadPack(code)).words.map((entry) => [entry.word, entry]))
    const words = lessons.flatMap((lesson) => lesson.words)
    expect(lessons.length).toBeGreaterThanOrEqual(5)
    expect(lessons.filter(({ id, words }) => !LESSONS.includes(id) || words.length < 13)).toEqual(
      [],
    )
    expect(new Set(words.map(({ word }) => word)).size).toBe(words.length)
    const faulty = words.filter(({ word, picture, category }) => {
      const own = builtIn.get(word)
      const differs =
        own && (own.variety || own.category !== category || (own.picture ?? picture) !== picture)
      return differs || !pictures.has(picture) || !CATEGORY_IDS.includes(category)
    })
    expect(faulty).toEqual([])
    const firstLetters = new Set(
      lessons[0].words.flatMap(({ word }) => [
        ...word.toLowerCase().normalize('NFD').replace(/\p{M}/gu, ''),
      ]),
    )
    expect(firstLetters.size).toBeLessThanOrEqual(12)
  },
)

test('each feat has a picture of its own, which no built-in word has', async () => {
  const packs = await Promise.all(WORD_LANGUAGES.map(loadPack))
  const taken = new Set(packs.flatMap(({ words }) => words.map(({ picture }) => picture)))
  const own = FEATS.map(({ picture }) => picture).filter(
    (name) => pictures.has(name) && !taken.has(name),
  )
  expect([...new Set(own)]).toEqual(FEATS.map(({ picture }) => picture))
})
