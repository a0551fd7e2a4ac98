import { describe, expect, test } from 'vitest'
import { loadFiveLetterWords } from '../../../languages/dictionary/five-letters'
import { DICTIONARY_LANGUAGES } from '../../../languages/dictionary/languages'
import { openHome } from '../../../testing/home'
import { refusalOf, valueOf } from '../../../testing/results'
import { after, played, refused, tryDeal } from '../../../testing/rounds'
import { viewOf } from '../../core/round'
import { withoutBarred } from '../../five/languages'
import { fits } from '../../five/testing/players'
import { keysOf } from '../../words/alphabet/spelling'
import { wordFinder } from '../../words/barred'
import { teamPoints } from './score'

const mode = 'five-letters'
const SIGNS = { here: 'O', elsewhere: '?', absent: '-' }
const signsOf = ({ marks }) => marks.map((mark) => SIGNS[mark]).join('')

test.each([
  ['en', 'abide', 'speed', '--?-?'],
  ['en', 'erase', 'speed', '?-??-'],
  ['en', 'those', 'geese', '---OO'],
  ['en', 'abbey', 'kebab', '-?O??'],
  ['en', 'robot', ' FLOOR ', '--?O?'],
  ['fr', 'élève', 'levée', '????O'],
  ['de', 'Größe', 'GRÜSSE', 'OO-OO'],
  ['es', 'sueño', 'bueno', '-OO-O'],
  ['pl', 'łóżko', 'lotka', '-?-O-'],
  ['ru', 'актёр', 'ветер', '--OOO'],
])('in %s, %s marks %s as %s', async (language, word, guess, signs) => {
  const [row] = viewOf(await played({ mode, language, word }, guess)).history
  expect(signsOf(row)).toBe(signs)
})

test('a word is found without its accents, and is then shown with them', async () => {
  const view = viewOf(await played({ mode, language: 'fr', word: 'eleve' }, 'ELEVE'))
  expect(view).toMatchObject({ status: 'won', secret: 'élève', history: [{ guess: 'élève' }] })
})

test('the sixth miss loses, and only then is the word told', async () => {
  const round = await played({ mode, word: 'light' }, 'night', 'right', 'might', 'fight', 'sight')
  expect(viewOf(round)).not.toHaveProperty('secret')
  expect(viewOf(await after(round, 'tight'))).toMatchObject({ status: 'lost', secret: 'light' })
  expect(viewOf(await after(round, 'light')).status).toBe('won')
})

test.each([
  ['qqqqq', 'not-a-word'],
  ['HOUSE', 'repeat'],
  ['cat', 'wrong-length'],
  ['', 'wrong-length'],
  ['houses', 'wrong-length'],
  ['h0use', 'not-letters'],
  ['слово', 'not-letters'],
])('%j costs nothing: %s', async (text, code) => {
  const round = await played({ mode, word: 'tiger' }, 'house')
  expect((await refused(round, text)).code).toBe(code)
})

test.each([
  ['tiger', 'house', 'great', null],
  ['tiger', 'house', 'bread', null],
  ['tiger', 'house', 'steam', 'Row 1 says there is no S.'],
  ['tiger', 'house', 'train', 'Row 1 says the word has E in it.'],
  ['tiger', 'house', 'table', 'Row 1 says E is not in place 5.'],
  ['tiger', 'water', 'tried', 'Row 1 says R is in place 5.'],
  ['sheep', 'elder', 'spiel', 'Row 1 says there is no L.'],
  ['sheep', 'elder', 'women', 'Row 1 says the word has E twice.'],
  ['tiger', 'sheep', 'never', 'Row 1 says the word has E only once.'],
])('on Hard with %s after %s, %s overlooks: %s', async (word, first, second, fact) => {
  const round = await played({ mode, word, hard: true }, first)
  if (fact) expect((await refused(round, second)).message).toBe(`Not on Hard! ${fact}`)
  else expect(viewOf(await after(round, second)).guesses).toBe(2)
})

test('a key shows the best mark that its letter has had', async () => {
  const { keys } = viewOf(await played({ mode, word: 'tiger' }, 'green', 'house'))
  const states = Object.fromEntries(keys.map(({ key, state }) => [key, state]))
  expect(states).toMatchObject({ e: 'here', g: 'elsewhere', h: 'miss', t: 'unused' })
})

test.each([
  [{ word: 'qqqqq' }, 'not-a-word'],
  [{ word: 'planet' }, 'wrong-length'],
  [{ language: 'sv' }, 'no-dictionary'],
])('%j is not dealt', async (setup, code) => {
  expect(refusalOf(await tryDeal({ mode, ...setup })).code).toBe(code)
})

test('a team scores only for what is new', async () => {
  const { state } = await played({ mode, word: 'tiger' }, 'house', 'table', 'cable', 'tiger')
  expect(teamPoints(state)).toEqual([5, 15, 0, 75])
})

test('a word that the screens’ language bars is not proposed', async () => {
  const propose = async (avoid) =>
    ['Säule', 'Nebel'].find((word) => !avoid.includes(keysOf(word, 'de')))
  const barred = wordFinder(['saule'], 'en')
  expect(await withoutBarred(barred, 'de', propose, (word) => [word])).toBe('Nebel')
})

describe.each(DICTIONARY_LANGUAGES)('in %s', (language) => {
  test('each level deals from its own words, and the hints find the word', async () => {
    const words = await loadFiveLetterWords(language)
    const home = openHome()
    for (const setup of [{ easy: true }, {}, { hard: true }]) {
      let view = await home.ask.startRound({ mode, language, ...setup })
      expect(setup.easy ? words.easySecrets : words.secrets).toContain(
        keysOf(home.secret(), language),
      )
      while (view.status === 'playing') {
        const { suggestion, probing, history } = await home.play({ type: 'hint' })
        const rows = history.map((row) => ({ ...row, guess: keysOf(row.guess, language) }))
        expect(probing, suggestion).toBe(!fits(keysOf(suggestion, language), rows))
        expect(words.showable.has(keysOf(suggestion, language)), suggestion).toBe(true)
        view = await home.play(suggestion)
      }
      expect(view).toMatchObject({ status: 'won', ranked: false })
    }
  })

  test('a code carries the word, its language and Hard', async () => {
    const { secrets, spellingOf } = await loadFiveLetterWords(language)
    const home = openHome()
    for (const word of [secrets[0], secrets.at(-1)].map(spellingOf)) {
      const code = await home.ask.challengeCode({ mode, language, word, hard: true })
      expect(await home.ask.startChallenge(code)).toMatchObject({ language, hard: true })
      expect((await home.play(word)).secret).toBe(word)
    }
  })

  test('the example shows a diamond, then a doubled letter marked once', async () => {
    const frames = await openHome({ systemLanguages: [language] }).ask.example(mode)
    const { history, status } = frames.at(-1).round
    expect([status, frames.at(-1).round.language]).toEqual(['won', language])
    expect(history[0].marks).toContain('elsewhere')
    const { guess, marks } = history[1]
    const isSpare = (letter, at) =>
      marks[at] === 'absent' && [...guess].some((own, i) => own === letter && marks[i] !== 'absent')
    expect([...guess].some(isSpare)).toBe(true)
  })
})

test('codes and dailies are frozen', async () => {
  const home = openHome()
  expect(await home.ask.challengeCode({ mode, word: 'tiger' })).toMatchInlineSnapshot(
    `"CDZS-YMF8-AGAJ-FZ"`,
  )
  const dailies = []
  for (const language of DICTIONARY_LANGUAGES)
    dailies.push(
      valueOf(await tryDeal({ mode, daily: true, language }, { day: 21_000 })).state.word,
    )
  expect(dailies.join(' ')).toMatchInlineSnapshot(
    `"Wespe broom campo heure museo wynik tênis такси"`,
  )
})

test('the daily’s result shows its marks and no letter', async () => {
  const home = openHome()
  await home.ask.startRound({ mode, daily: true, language: 'de' })
  const word = home.secret()
  await home.play('hallo', word)
  const [{ share }] = (await home.ask.daily()).results
  expect(share).toMatch(/\n[🔵🔶➖]{5}\n🔵{5}$/u)
  expect(share.toLowerCase()).not.toMatch(new RegExp(`${word.toLowerCase()}|hallo`))
  expect((await home.ask.startRound({ mode, daily: true })).status).toBe('playing')
})

test('a win goes on the leaderboard of its level and language', async () => {
  const home = openHome()
  const setup = { mode, language: 'de', easy: true }
  await home.ask.startRound(setup)
  expect((await home.play(home.secret())).outcome).toMatchObject({ score: 400, best: 'first' })
  const sizes = []
  for (const other of [setup, { ...setup, easy: false }, { ...setup, language: 'fr' }])
    sizes.push((await home.ask.leaderboard(other)).entries.length)
  expect(sizes).toEqual([1, 0, 0])
})

test('against the clock, the next word follows at once', async () => {
  const home = openHome()
  await home.ask.startRound({ mode, language: 'pl', clock: true })
  const secret = home.secret()
  const { clock, history, language } = await home.play(secret)
  expect([clock.solved, clock.previous.secret, history, language]).toEqual([1, secret, [], 'pl'])
})

test('in a match, a friend’s word is checked, and played in the match’s language', async () => {
  const home = openHome()
  const players = [await home.addPlayer('Ann'), await home.addPlayer('Bo')]
  const game = { mode, language: 'es', hard: true }
  await home.ask.startMatch({ players, rounds: 1, keeper: 'players', game })
  expect((await home.refused.playTurn({ text: 'house' })).code).toBe('not-a-word')
  expect(await home.ask.playTurn({ text: 'Sueño' })).toMatchObject({ hard: true, byFriend: true })
  expect((await home.play('sueño')).status).toBe('won')
})
