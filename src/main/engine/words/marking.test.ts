import fc from 'fast-check'
import { expect, test } from 'vitest'
import { align } from './alignment'
import { withBlanks } from './blanks'
import { answerKeys, isRight, markSpelling } from './marking'
import { slipKinds } from './slips'

const keyOf = (list, language) => answerKeys(list.split(','), language)(list.split(',')[0])

test.each([
  ['nœud', 'fr', ['nœud', 'noeud'], ['neud', 'nœu']],
  ['noeud', 'fr', ['nœud', 'noeud'], ['neud']],
  ['æble', 'da', ['æble'], ['aeble']],
  ['ежик', 'ru', ['ежик', 'ёжик', 'Ёжик'], ['ожик']],
  ['ёжик', 'ru', ['ёжик'], ['ежик']],
  ['все,всё', 'ru', ['все'], ['всё']],
  ['варе\u0301нье', 'ru', ['варенье', 'варе\u0301нье'], ['варене']],
  ['grey/gray', 'en', ['grey', 'gray'], ['grey/gray', 'gry']],
  ['February,cat', 'en', ['February'], ['february', 'FEBRUARY']],
  ['cat,February', 'en', ['cat', 'Cat', 'CAT'], ['kat']],
  ['Because,Friend', 'en', ['because', 'Because'], ['becuase']],
  ['Monday,Friend', 'en', ['Monday'], ['monday']],
  ['march,March', 'en', ['march'], ['March']],
  ['March,march', 'en', ['March'], ['march']],
  ['Hund,Katze', 'de', ['Hund'], ['hund']],
  ['laufen,Hund', 'de', ['laufen'], ['Laufen']],
  ['HUND,KATZE', 'de', ['HUND', 'Hund'], ['Hunt']],
])('the first of %s (%s) takes %j, and not %j', (list, language, right, wrong) => {
  const key = keyOf(list, language)
  expect([...right, ...wrong].filter((typed) => isRight(typed, key, language))).toEqual(right)
})

test.each([
  ['LIBARY', 'library', ['3 missing r']],
  ['rabit', 'rabbit', ['3 missing b']],
  ['untill', 'until', ['5 extra l']],
  ['seperate', 'separate', ['3 wrong a']],
  ['freind', 'friend', ['2 swapped i', '3 swapped e']],
  ['eleve', 'élève', ['0 accent é', '2 accent è']],
  ['neccesary', 'necessary', ['3 extra c', '6 missing s']],
  ['icecream', 'ice cream', ['3 missing  ']],
  ['чаи', 'чай', ['2 wrong й']],
  ['febuary', 'February', ['3 missing r']],
])('%s is set over %s', (typed, word, slips) => {
  const marks = align(typed, word, 'en').map(
    (mark, at) => `${at} ${mark.kind} ${mark.wanted || mark.typed}`,
  )
  expect(marks.filter((mark) => !mark.includes('right'))).toEqual(slips)
})

test('an alignment holds every letter of both words, in order', () => {
  const word = fc.string({ unit: fc.constantFrom(...'abeé'), maxLength: 9 })
  const property = fc.property(word, word, (typed, wanted) => {
    const marks = align(typed, wanted, 'fr')
    expect(marks.map((mark) => mark.typed).join('')).toBe(typed)
    expect(marks.map((mark) => mark.wanted).join('')).toBe(wanted)
    expect(marks.every(({ kind }) => kind === 'right')).toBe(typed === wanted)
  })
  fc.assert(property, { seed: 1 })
})

test.each([
  ['rabit', 'rabbit', ['double']],
  ['untill', 'until', ['double']],
  ['seperate', 'separate', ['vowel']],
  ['nife', 'knife', ['missing']],
  ['freind', 'friend', ['swapped']],
  ['dont', "don't", ['punctuation']],
  ['febuary', 'February', ['missing', 'capital']],
  ['cafe', 'café', ['accent']],
  ['graye', 'grey/gray', ['extra']],
  ['xyz', 'rabbit', []],
])('%s for %s is a slip of the kinds %j', (typed, word, kinds) => {
  expect(slipKinds(markSpelling(typed, keyOf(word, 'en'), 'en'))).toEqual(kinds)
})

test.each([
  ['Cat and caterpillar, cat!', ['cat'], '___ and caterpillar, ___!'],
  ['She is jumping', ['jump'], 'She is ___ing'],
  ['A _____ purrs', ['cat'], 'A ___ purrs'],
  ['I like C++', ['c++'], 'I like ___'],
  ['Gray or grey', ['grey', 'gray'], '___ or ___'],
  ['I don’t know', ["don't"], 'I ___ know'],
  ['Ёжик спит', ['ежик'], '___ спит'],
])('the clue “%s” does not spell %j', (clue, spellings, shown) => {
  expect(withBlanks(clue, ...spellings)).toBe(shown)
})
