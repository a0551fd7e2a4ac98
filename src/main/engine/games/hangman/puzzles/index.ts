import { message } from '#catalogue/message'
import type { WordPuzzle } from '#contract/games/hangman'
import { ok, refuse, type Result } from '#contract/result'
import { shuffled } from '../../../core/random'
import type { Puzzle, PuzzleKind, Puzzles, Reading } from '../../../core/training/puzzle'
import { keysOf, spell } from '../../../words/alphabet/spelling'
import { isSameWord } from '../../../words/alphabet/whole-word'
import { isFit } from '../../../words/barred'
import { sourceName } from '../../../words/source'
import type { HangmanServices, jobs } from '../jobs'
import { isPlainlySpelled, knowledgeOf } from '../knowledge'
import { stateBefore, type State } from '../rules'
import { misfit } from './misfit'
import { whichPicture } from './pictures'
import type { Proven } from './proofs'
import type { Search } from './search'

type Kind = PuzzleKind<'hangman', typeof jobs>

/** How many words a search is given, and how long they are. */
const POOL = { size: 400, shortest: 4, longest: 10 }
/** From so many steps on, a word may be one that only an adult knows. */
const RARER_FROM = 6

function ifFit(proven: Proven | null, services: HangmanServices): Puzzle<'hangman'> | null {
  if (!proven) return null
  const { lines, ...puzzle } = proven
  const barred = services.barred(puzzle.board.language)
  return lines.every((line) => isFit(line, barred)) ? puzzle : null
}

function searched(id: Search['kind'], steps: Kind['steps'], drills: Kind['drills']): Kind {
  return {
    id,
    steps,
    drills,
    async make({ steps, language, words, random }, services) {
      const rarest = steps >= RARER_FROM ? 3 : steps > 2 ? 2 : 1
      const familiar = words.filter(
        ({ word, rarity }) =>
          rarity <= rarest && word.length >= POOL.shortest && word.length <= POOL.longest,
      )
      const pool = shuffled(familiar, random)
        .slice(0, POOL.size)
        .map(({ word, category }) => ({ word, category }))
      const search = { kind: id, language, steps, words: pool, seed: random(2 ** 30) }
      return ifFit(await services.jobs.findPuzzle(search), services)
    },
  }
}

function readLetter({ keys }: WordPuzzle, typed: string[]): Result<Reading> {
  const key = keys.find((each) => each.key === typed[0])
  if (typed.length > 1) return refuse('not-a-letter', message('word-coach.retry-letter'))
  if (key?.state !== 'unused') return refuse('repeat', message('puzzle.word.tried'))
  return ok({ answer: key.key })
}

/** The whole word, or only the letters of its blanks. */
function readWord({ tiles, keys, language }: WordPuzzle, typed: string[]): Result<Reading> {
  const pattern = tiles.map(({ glyph }) => glyph && keysOf(glyph, language))
  const fillers = [...typed]
  const isFillers = typed.length === pattern.filter((key) => key === null).length
  const answer = (isFillers ? pattern.map((key) => key ?? fillers.shift()) : typed).join('')
  if (answer.length !== tiles.length)
    return refuse('wrong-length', message('hangman.wrong-length', { length: tiles.length }))
  const missed = keys.filter(({ state }) => state === 'miss').map(({ key }) => key)
  const word = spell(answer, language)
    .map(({ glyph }) => glyph)
    .join('')
  const flaw = misfit({ language, pattern, missed }, answer, word)
  return ok({ answer, flaw: flaw ?? message('puzzle.word.unknown', { word }) })
}

export const puzzles: Puzzles<'hangman', State, typeof jobs> = {
  kinds: [
    {
      id: 'which-picture',
      steps: { min: 1, max: 2 },
      forBeginners: true,
      make: async (request, services) => ifFit(whichPicture(request), services),
    },
    searched('only-word', { min: 2, max: 7 }, ['category', 'blanks']),
    searched('last-life', { min: 3, max: 6 }, ['blanks']),
    searched('likely-letter', { min: 3, max: 3 }, ['vowels', 'rare-letters']),
  ],
  async fromRound(state, step, services) {
    const { puzzle, word } = state
    if (!isPlainlySpelled(state)) return null
    const source = puzzle.source.includes('/') ? sourceName(puzzle) : undefined
    const proven = await services.jobs.proveAny({
      ...knowledgeOf(stateBefore(state, step)),
      source,
    })
    // The round's word may be one that the dictionary lacks, and then the answer was another.
    const holds = proven && keysOf(word, puzzle.language).includes(proven.answers[0])
    return holds ? ifFit(proven, services) : null
  },
  async read({ board, answers: [answer] }, text) {
    const { asks, keys, language } = board
    const typed = spell(text.trim(), language).flatMap(({ key }) => key ?? [])
    if (typed.length === 0) return refuse('empty', message('hangman.empty'))
    if (asks === 'picture') return ok({ answer: typed.join('') })
    if (typed.some((key) => !keys.some((each) => each.key === key)))
      return refuse('other-alphabet', message('hangman.other-alphabet'))
    if (asks === 'letter') return readLetter(board, typed)
    return isSameWord(text, answer, language) ? ok({ answer }) : readWord(board, typed)
  },
}
