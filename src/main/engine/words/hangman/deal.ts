import * as v from 'valibot'
import { ok, refuse, type Result } from '#contract/result'
import { DIFFICULTIES, type HangmanSetup } from '#contract/setup'
import { LIST_LIMITS } from '#contract/word-lists'
import type { DealtWord, Supplies } from '../../mode'
import { pick } from '../../random'
import { count, flag, id, text } from '../../schemas'
import { guessLanguage, isLanguage } from '../alphabet/languages'
import { checkWord } from '../alphabet/spelling'
import { difficultyOf, multiplierOf } from '../difficulty'
import { EVIL_LIVES } from '../solver/evil-lives'

export const LIVES = 6
const SALTS = 2 ** 15

export const setupSchema = v.object({
  mode: v.literal('hangman'),
  strict: flag,
  evil: flag,
  daily: flag,
  clock: flag,
  missed: flag,
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  category: v.optional(id),
  list: v.optional(id),
  word: v.optional(text(1000)),
  clue: v.optional(text(LIST_LIMITS.clueLength)),
  language: v.optional(id),
})

export const puzzleSchema = v.object({
  /** In evil hangman, only the length of this word counts. */
  word: text(1000),
  clue: v.optional(v.string()),
  language: id,
  source: v.string(),
  lives: count,
  strict: v.boolean(),
  evil: v.boolean(),
  freeClue: v.boolean(),
  multiplier: count,
})
export type Puzzle = v.InferOutput<typeof puzzleSchema>

function friendsWord(setup: HangmanSetup, typed: string): Result<DealtWord> {
  const word = checkWord(typed)
  if (!word.ok) return word
  const language = setup.language ?? guessLanguage([word.value])
  if (!isLanguage(language)) return refuse('unknown-language', 'That language is not on offer.')
  const clue = setup.clue?.trim() || undefined
  return ok({ word: word.value, clue, language, source: setup.category ?? 'A friend’s word' })
}

/** A stand-in of the right length, whose letters also vary the keeper's choice of words. */
function evilWord({ random }: Supplies): Result<DealtWord> {
  const length = Number(pick(Object.keys(EVIL_LIVES), random))
  const word = Array.from({ length }, () => String.fromCharCode(97 + random(26))).join('')
  return ok({ word, language: 'en', source: 'Evil hangman' })
}

export function saltOf({ word }: Puzzle): number {
  return [...word].reduce((salt, letter) => (salt * 31 + letter.charCodeAt(0)) % SALTS, 0)
}

function wordFor(setup: HangmanSetup, supplies: Supplies): Result<DealtWord> {
  if (setup.word !== undefined) return friendsWord(setup, setup.word)
  return setup.evil ? evilWord(supplies) : supplies.drawWord(setup)
}

export function deal(asked: HangmanSetup, supplies: Supplies): Result<Puzzle> {
  const setup: HangmanSetup = asked.daily ? { mode: 'hangman', daily: true } : asked
  const dealt = wordFor(setup, supplies)
  if (!dealt.ok) return dealt

  const { word, clue, language, source } = dealt.value
  const { evil = false, strict = false } = setup
  const difficulty = difficultyOf(setup)
  const lives = evil ? EVIL_LIVES[word.length] : LIVES
  if (!lives || (evil && (language !== 'en' || !/^[a-z]+$/.test(word)))) {
    return refuse('not-evil', 'Evil hangman cannot be played with that word.')
  }
  const graded = !evil && !setup.daily && setup.word === undefined && setup.list === undefined
  return ok({
    word,
    ...(clue && !evil && { clue }),
    language,
    source: evil ? 'Evil hangman' : source,
    lives,
    strict,
    evil,
    freeClue: difficulty === 'easy',
    multiplier: graded ? multiplierOf(difficulty, supplies.rung) : 1,
  })
}
