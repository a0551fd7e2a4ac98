import * as v from 'valibot'
import { message } from '#catalogue/message'
import type { HangmanSetup } from '#contract/modes/hangman'
import { ok, refuse, type Result } from '#contract/result'
import { count, id, text } from '#contract/schemas'
import { isCategory } from '#contract/words'
import type { DealContext, DealtWord, WordRequest } from '../../dealing'
import { pick } from '../../random'
import { guessLanguage, isLanguage } from '../../words/alphabet/languages'
import { checkWord } from '../../words/alphabet/spelling'
import { difficultyOf, multiplierOf } from '../../words/difficulty'
import { EVIL_LIVES } from '../../words/solver/evil-lives'

export const LIVES = 6
const SALTS = 2 ** 15

export const DAILY_SETUP: HangmanSetup = { mode: 'hangman', daily: true }

export const puzzleSchema = v.object({
  /** In evil hangman, only the length of this word counts. */
  word: text(1000),
  clue: v.optional(v.string()),
  language: id,
  source: v.string(),
  caption: v.optional(v.string()),
  lives: count,
  strict: v.boolean(),
  evil: v.boolean(),
  freeClue: v.boolean(),
  multiplier: count,
})
export type Puzzle = v.InferOutput<typeof puzzleSchema>

function sourceOfFriends({ category }: HangmanSetup): Pick<DealtWord, 'source' | 'caption'> {
  if (isCategory(category)) return { source: `category/${category}` }
  return category === 'challenge' ? { source: category } : { source: 'friend', caption: category }
}

function friendsWord(setup: HangmanSetup, typed: string): Result<DealtWord> {
  const word = checkWord(typed)
  if (!word.ok) return word
  const language = setup.language ?? guessLanguage([word.value])
  if (!isLanguage(language)) return refuse('unknown-language', message('word.unknown-language'))
  const clue = setup.clue?.trim() || undefined
  return ok({ word: word.value, clue, language, ...sourceOfFriends(setup) })
}

/** A stand-in of the right length, whose letters also vary the keeper's choice of words. */
function evilWord({ random }: DealContext): Result<DealtWord> {
  const length = Number(pick(Object.keys(EVIL_LIVES), random))
  const word = Array.from({ length }, () => String.fromCharCode(97 + random(26))).join('')
  return ok({ word, language: 'en', source: 'evil' })
}

export function saltOf({ word }: Puzzle): number {
  return [...word].reduce((salt, letter) => (salt * 31 + letter.charCodeAt(0)) % SALTS, 0)
}

export function words(setup: HangmanSetup): WordRequest | null {
  const { daily, word, evil, list, missed, category } = setup
  if (daily) return { from: 'daily' }
  if (evil || word !== undefined) return null
  if (list !== undefined) return { from: 'list', list, missed }
  return { from: 'built-in', category, difficulty: difficultyOf(setup) }
}

async function wordFor(setup: HangmanSetup, context: DealContext): Promise<Result<DealtWord>> {
  const request = words(setup)
  if (request) return context.drawWord(request)
  return setup.word === undefined ? evilWord(context) : friendsWord(setup, setup.word)
}

export async function deal(asked: HangmanSetup, context: DealContext): Promise<Result<Puzzle>> {
  const setup = asked.daily ? DAILY_SETUP : asked
  const dealt = await wordFor(setup, context)
  if (!dealt.ok) return dealt

  const { word, clue, language, source, caption } = dealt.value
  const { evil = false, strict = false } = setup
  const difficulty = difficultyOf(setup)
  const lives = evil ? EVIL_LIVES[word.length] : LIVES
  if (!lives || (evil && (language !== 'en' || !/^[a-z]+$/.test(word)))) {
    return refuse('not-evil', message('hangman.not-evil'))
  }
  const graded = words(setup)?.from === 'built-in'
  return ok({
    word,
    ...(clue && !evil && { clue }),
    language,
    source: evil ? 'evil' : source,
    ...(caption !== undefined && !evil && { caption }),
    lives,
    strict,
    evil,
    freeClue: difficulty === 'easy',
    multiplier: graded ? multiplierOf(difficulty, context.rung) : 1,
  })
}
