import { cuss } from 'cuss'
import naughtyWords from 'naughty-words/en.json'
import { describe, expect, test } from 'vitest'
import { loadLexicon } from '../../src/main/languages/dictionary/lexicon'
import { WITHHELD_WORDS } from './preparation/english/withheld-words'

const lexicon = await loadLexicon('en')
const { words, weightOf } = lexicon
const isShowable = (word: string): boolean => lexicon.showable.has(word)

test('holds each playable SCOWL word once, less the barred ones', () => {
  expect(words).toHaveLength(76_367)
  expect(new Set(words).size).toBe(words.length)
})

test('prefers common words, and stems to their inflections', () => {
  expect(weightOf('cat')).toBeGreaterThan(weightOf('ocelot'))
  for (const form of ['jumps', 'jumped', 'jumping', 'carries', 'stopped']) {
    expect(weightOf(form)).toBeLessThan(weightOf('jump'))
  }
  for (const stem of ['thing', 'need', 'class'])
    expect(weightOf(stem)).toBeGreaterThan(weightOf('jumps'))
})

describe('the words fit to show', () => {
  const showable = words.filter(isShowable)

  test('include only two harmless words that a public block list is sure about', () => {
    const flagged = showable.filter((word) => cuss[word] === 2 || naughtyWords.includes(word))
    expect(flagged.toSorted()).toEqual(['spit', 'welfare'])
  })

  test('keep harmless words that block lists flag', () => {
    expect(['banana', 'church'].filter(isShowable)).toHaveLength(2)
  })

  test('leave out withheld words, inflections, and words too rare to have been read', () => {
    expect([...WITHHELD_WORDS, 'balls', 'stoned', 'ocelot', 'zzz'].filter(isShowable)).toEqual([])
  })
})
