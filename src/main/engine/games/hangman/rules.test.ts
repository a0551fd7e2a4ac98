import { describe, expect, test } from 'vitest'
import { refusalOf, valueOf } from '../../../testing/results'
import { after, played, refused, tryDeal } from '../../../testing/rounds'
import { isOver, replay, summaryOf, viewOf } from '../../core/round'

const mode = 'hangman'
const CLUE = { type: 'clue' }
const HINT = { type: 'hint' }
const shown = (round) =>
  viewOf(round)
    .pattern.map((letter) => letter ?? '_')
    .join('')

test('a letter fills all its blanks, and a miss costs one of six lives', async () => {
  const round = await played({ mode, word: 'Banana' }, 'A', 'z')
  expect(shown(round)).toBe('_a_a_a')
  const { lives, maxLives, guesses, keys } = viewOf(round)
  expect([lives, maxLives, guesses]).toEqual([5, 6, 2])
  expect([keys[0].state, keys[1].state, keys[25].state]).toEqual(['hit', 'unused', 'miss'])
})

test('a lost round shows the word and its clue', async () => {
  const view = viewOf(await played({ mode }, ...'pbcdfgh'))
  expect(view).toMatchObject({
    status: 'lost',
    lives: 0,
    secret: 'planet',
    clue: 'It circles a star',
  })
  expect(view.tiles.slice(0, 2)).toEqual([
    { glyph: 'P', state: 'found' },
    { glyph: 'L', state: 'missed' },
  ])
})

test.each(['p', 'Z'])('repeating %s is free, but loses under the strict rule', async (letter) => {
  const { message } = await refused(await played({ mode }, 'p', 'z'), letter)
  expect(message).toBe('You have already guessed that letter')
  const strict = viewOf(await played({ mode, strict: true }, 'p', 'z', letter))
  expect(strict).toMatchObject({ status: 'lost', lostBy: 'repeat', secret: 'planet' })
})

test.each(['', ' ', '7', '?', '-', 'a1', '😀', 'ж'])('%j costs nothing', async (typed) => {
  const { code } = await refused(await played({ mode, strict: true }), typed)
  expect(['empty', 'not-a-letter', 'other-alphabet']).toContain(code)
})

test('a whole word wins if right, and costs one life once if wrong', async () => {
  const round = await played({ mode }, 'plants')
  expect([viewOf(round).lives, shown(round)]).toEqual([5, '______'])
  expect((await refused(round, 'PLANTS')).code).toBe('repeat')
  expect(viewOf(await after(round, ' Planet '))).toMatchObject({ status: 'won', guesses: 2 })
})

test('spaces, hyphens, apostrophes and digits are shown from the start', async () => {
  const round = await played({ mode, word: 'it’s a 3-d film' })
  expect(shown(round)).toBe("__'_ _ 3-_ ____")
  expect(viewOf(await after(round, 'its a d film')).status).toBe('won')
})

test.each([
  ['élève', 'fr', 'e', 'é_è_e'],
  ['café', undefined, 'E', '___é'],
  ['niño', 'es', 'n', 'n___'],
  ['niño', 'es', 'Ñ', '__ñ_'],
  ['håla', 'sv', 'a', '___a'],
  ['иней', undefined, 'И', 'и___'],
  ['ışık', 'tr', 'I', 'ı_ı_'],
  ['σεισμός', undefined, 'Σ', 'σ__σ__ς'],
])('in %s (%s), %s gives %s', async (word, language, letter, pattern) => {
  expect(shown(await played({ mode, word, language }, letter))).toBe(pattern)
})

test.each([
  [{ word: '' }, 'empty-word'],
  [{ word: '123' }, 'no-letter'],
  [{ word: 'a'.repeat(61) }, 'long-word'],
  [{ word: 'cat', language: 'constructor' }, 'unknown-language'],
  [{ word: 'ice cream', evil: true }, 'not-evil'],
  [{ word: 'katt', language: 'sv', evil: true }, 'not-evil'],
])('refuses to deal %j', async (setup, code) => {
  expect(refusalOf(await tryDeal({ mode, ...setup })).code).toBe(code)
})

test.each([
  ['easy', [...'planet'], 100],
  ['easy', [CLUE, ...'planet'], 100],
  ['easy', [...'zplanet'], 90],
  ['easy', [...'plan', 'planet'], 110],
  ['medium', [...'planet'], 200],
  ['medium', [CLUE, CLUE, ...'planet'], 150],
  ['hard', [...'planet'], 300],
])('on %s, %j scores %d', async (difficulty, moves, score) => {
  expect(summaryOf(await played({ mode, difficulty }, ...moves)).score).toBe(score)
})

test('the category always shows, and the clue on Easy or when asked for', async () => {
  const hard = await played({ mode, difficulty: 'hard' })
  expect(viewOf(hard)).toMatchObject({
    subtitle: { messageId: 'category.space' },
    clueOnOffer: true,
  })
  expect(viewOf(hard).clue).toBeUndefined()
  expect(viewOf(await after(hard, CLUE)).clue).toBe('It circles a star')
  expect(viewOf(await played({ mode, difficulty: 'easy' })).clue).toBe('It circles a star')
  expect((await refused(await played({ mode, word: 'cat' }), CLUE)).code).toBe('no-clue')
})

test('a hint names an untried letter and marks the round as helped', async () => {
  const round = await played({ mode }, 'e', HINT)
  expect(viewOf(round).suggestion).toMatch(/^[a-df-z]$/)
  expect([viewOf(round).guesses, summaryOf(round).helped]).toEqual([1, true])
  expect([...'γάτα'.normalize('NFD')]).toContain(
    viewOf(await played({ mode, word: 'γάτα' }, HINT)).suggestion,
  )
})

describe('evil', () => {
  test('is beaten by the hints, and every answer is true of the last word', async () => {
    let round = valueOf(await tryDeal({ mode, evil: true }))
    while (!isOver(round)) round = await after(round, viewOf(await after(round, HINT)).suggestion)
    const { status, secret, history, dodges } = viewOf(round)
    expect(status).toBe('won')
    const timesIn = (letter) => secret.split(letter.toLowerCase()).length - 1
    expect(history.map(({ found }) => found)).toEqual(history.map(({ guess }) => timesIn(guess)))
    expect([dodges.length, dodges.at(-1).word]).toEqual([history.length, secret])
  })

  test('stays with its word in a stored round that no secret fits any more', async () => {
    const { record } = await played({ mode, evil: true, word: 'abcdefgh', language: 'pl' })
    const moves = [...'yśg'].flatMap((text) => [
      { type: 'guess', text },
      { type: 'dodge', word: 'gdybyśmy', fits: 1 },
    ])
    let round = await after(replay({ ...record, moves }), 'a', 'd')
    expect([shown(round), viewOf(round).history.at(-2).found]).toEqual(['gdy_yś_y', 0])
    while (!isOver(round)) round = await after(round, viewOf(await after(round, HINT)).suggestion)
    expect(viewOf(round)).toMatchObject({ status: 'won', secret: 'gdybyśmy' })
  })

  test('shows neither its stand-in nor a clue to it', async () => {
    const view = viewOf(
      await played({ mode, evil: true, word: 'planet', clue: 'Mars' }, { type: 'give-up' }),
    )
    expect([view.secret, view.clue, view.tiles[0].glyph]).toEqual([undefined, undefined, null])
  })
})
