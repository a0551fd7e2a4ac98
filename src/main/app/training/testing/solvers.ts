// Players of puzzles. They see only what the page sees, and use none of the engine's code.
import { loadFiveLetterWords } from '../../../languages/dictionary/five-letters'
import { loadLexicon } from '../../../languages/dictionary/lexicon'

const numbersIn = ({ min, max }) => Array.from({ length: max - min + 1 }, (_, at) => min + at)
const isTrue = ({ guess, answer }, number) =>
  answer === 'higher' ? number > guess : number < guess

function solveNumber({ range, rows, asks }) {
  const open = numbersIn(range).filter((number) => rows.every(({ guess }) => guess !== number))
  const falseOf = (number) => rows.filter((row) => !isTrue(row, number))
  const honest = open.filter((number) => falseOf(number).length === 0)
  if (honest.length > 0) return [honest[Math.floor(honest.length / 2)]]
  const fitting = open.filter((number) => falseOf(number).length === 1)
  return asks === 'row' ? [...new Set(fitting.map((number) => falseOf(number)[0].guess))] : fitting
}

function marksOf(guess, secret) {
  const left = [...secret].map((symbol, at) => (symbol === guess[at] ? null : symbol))
  return [...guess].map((symbol, at) => {
    if (symbol === secret[at]) return 'here'
    if (!left.includes(symbol)) return 'absent'
    left[left.indexOf(symbol)] = null
    return 'elsewhere'
  })
}

function solveSafe({ level, history }) {
  const [places, symbols] = level === 'small' ? [3, '1234'] : [4, '123456']
  let all = ['']
  while (all[0].length < places)
    all = all.flatMap((start) => [...symbols].map((next) => start + next))
  return all.filter((secret) =>
    history.every(({ guess, exact, near, marks }) => {
      const own = marksOf(guess, secret)
      const count = (mark) => own.filter((each) => each === mark).length
      return marks
        ? `${marks}` === `${own}`
        : count('here') === exact && count('elsewhere') === near
    }),
  )
}

const lexicons = {}
const openKeys = (keys) => keys.filter(({ state }) => state === 'unused').map(({ key }) => key)

async function solveWord({ asks, tiles, keys, language, pictures }) {
  if (asks === 'picture') {
    const start = tiles.map(({ glyph }) => glyph ?? '').join('')
    return pictures
      .map(({ word }) => word)
      .filter((word) => word.toLowerCase().startsWith(start.toLowerCase()))
  }
  const { words, showable } = await (lexicons[language] ??= loadLexicon(language))
  const keyOf = (glyph) =>
    (
      keys.find(({ label }) => label === glyph) ??
      keys.find(({ label }) => label === glyph.normalize('NFD')[0])
    ).key
  const blank = `[${openKeys(keys).join('')}]`
  const shape = new RegExp(`^${tiles.map(({ glyph }) => (glyph ? keyOf(glyph) : blank)).join('')}$`)
  const fits = (word) => word.length === tiles.length && shape.test(word)
  const fitting = [...new Set([...words.filter(fits), ...[...showable.keys()].filter(fits)])]
  if (asks === 'word') return fitting
  const holding = (key) => fitting.filter((word) => word.includes(key)).length
  const most = Math.max(...openKeys(keys).map(holding))
  return openKeys(keys).filter((key) => holding(key) === most)
}

const fives = {}

async function solveFive({ language, history, rhymes, choices }) {
  const { words, spellingOf } = await (fives[language] ??= loadFiveLetterWords(language))
  const keysOf = (text) =>
    words.find((keys) => spellingOf(keys).toLowerCase() === text.toLowerCase())
  if (rhymes) {
    const answersTo = (guess) => new Set(rhymes.map((word) => `${marksOf(guess, keysOf(word))}`))
    return choices.map(keysOf).filter((guess) => answersTo(guess).size === rhymes.length)
  }
  return history.reduce((left, { guess, marks }) => {
    const keys = keysOf(guess)
    return left.filter((word) => `${marksOf(keys, word)}` === `${marks}`)
  }, words)
}

const SOLVERS = {
  'five-letters': solveFive,
  'guess-number': solveNumber,
  'crack-safe': solveSafe,
  hangman: solveWord,
}

/** Every answer that brute force finds. */
export async function solve({ mode, position }) {
  return (await SOLVERS[mode](position)).map(String)
}

/** How many things a person has to keep in mind: the rows to compare, or the blanks to fill. */
export function workOf({ position: { rows, history, tiles, rhymes, level } }) {
  if (rhymes) return rhymes.length
  if (level) return (history.length * history[0].guess.length) / 2
  if (history)
    return (
      1 +
      history[0].marks.filter((_, at) => history.every(({ marks }) => marks[at] !== 'here')).length
    )
  return rows ? rows.length / 2 : tiles.filter(({ glyph }) => !glyph).length
}

/** Answers that come to hand without a look, in the order in which they do. */
export function offhand({ position }) {
  const { range, rows, asks, level, keys, tiles, pictures, history, choices } = position
  if (asks === 'row') return [String(rows[0].guess)]
  if (range) return [String(Math.floor((range.min + range.max) / 2))]
  if (level) return [level === 'small' ? '123' : '1234']
  if (pictures) return [pictures[0].word]
  if (history) return [history.at(-1).guess]
  if (choices) return choices
  const letters = [...'eaioоаеи', ...openKeys(keys)]
  return asks === 'letter' ? letters : letters.map((key) => key.repeat(tiles.length))
}

/** Any one of the answers that the screen offers. */
export function atRandom(puzzle, random) {
  const { range, rows, asks, keys, pictures } = puzzle.position
  const choices =
    (asks === 'row' && rows.map(({ guess }) => guess)) ||
    (range && numbersIn(range)) ||
    (asks === 'letter' && openKeys(keys)) ||
    pictures?.map(({ word }) => word) ||
    puzzle.position.choices
  return choices ? [String(choices[random(choices.length)])] : offhand(puzzle)
}
