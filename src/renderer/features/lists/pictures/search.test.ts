import { expect, it } from 'vitest'
import { searchPictures, suggester } from './search'

const NAMED = [
  ['cat-face', 'tête de chat', 'animal'],
  ['castle', 'château'],
  ['paw-prints', 'empreintes', 'chat'],
  ['cat', 'chat', 'animal'],
  ['cat', 'cat'],
  ['owl', 'chouette', 'animal'],
]
const found = (query) => searchPictures(NAMED, query).map(([picture]) => picture)

it('finds each picture once, the closest first, whatever the accents', () => {
  expect(found(' Chat')).toEqual(['cat', 'cat-face', 'paw-prints', 'castle'])
  expect(found('la chouette')).toEqual(['owl'])
  expect(found('c')).toHaveLength(5)
  expect(found('zèbre')).toEqual([])
})

it('suggests a picture only for its very name', () => {
  expect(['Chat', 'animal', 'chateau'].map(suggester(NAMED))).toEqual(['cat', undefined, undefined])
})
