import { message } from '#catalogue/message'
import type { HangmanSetup } from '#contract/games/hangman'
import { ok, refuse, type Result } from '#contract/result'
import { isCategory } from '#contract/words'
import type { DealContext, DealtWord, WordRequest } from '../../core/dealing'
import { pick, shuffled } from '../../core/random'
import { alphabetOf } from '../../words/alphabet/alphabets'
import { guessLanguage, isLanguage } from '../../words/alphabet/languages'
import { checkWord, keyboardFor, spell } from '../../words/alphabet/spelling'
import { drawUntil, isFit } from '../../words/barred'
import { puzzleWord } from '../../words/puzzle-word'
import { difficultyOf, inLanguage, isPictured } from './options'
import type { Puzzle } from './puzzle'

export const LIVES = 6
const BEGINNER_LIVES = 8
const FIRST_WRONG_KEYS = 3
const WINS_PER_KEY = 2

export const DAILY_SETUP: HangmanSetup = { mode: 'hangman', daily: true }

async function friendsWord(
  setup: HangmanSetup,
  typed: string,
  context: DealContext,
): Promise<Result<DealtWord>> {
  const checked = checkWord(typed)
  if (!checked.ok) return checked
  const { category, language = guessLanguage([checked.value]) } = setup
  if (!isLanguage(language)) return refuse('unknown-language', message('word.unknown-language'))
  const word = {
    word: checked.value,
    clue: setup.clue?.trim() || undefined,
    picture: setup.picture,
    language,
  }
  if (category === 'challenge') return ok({ ...word, source: category })
  if (!isCategory(category)) return ok({ ...word, source: 'friend', caption: category })
  const builtIn = await context.findBuiltIn(word.word, language)
  return ok({ ...word, source: `category/${category}`, picture: setup.picture ?? builtIn?.picture })
}

/** A stand-in of the right length, whose letters also vary the keeper's choice of words. */
function evilWord(language: string, { random, evilLives }: DealContext): Result<DealtWord> {
  const lengths = Object.keys(evilLives(language))
  if (lengths.length === 0) return refuse('unknown-language', message('word.unknown-language'))
  const keys = [...alphabetOf(language).keys]
  const word = Array.from({ length: Number(pick(lengths, random)) }, () => pick(keys, random))
  return ok({ word: word.join(''), language, source: 'evil' })
}

export function words(setup: HangmanSetup): WordRequest | null {
  const { daily, word, evil, list, missed, category, beginner, language = 'en' } = setup
  if (daily) return { from: 'daily', language }
  if (evil || word !== undefined) return null
  if (list !== undefined) return { from: 'list', list, missed, pictures: isPictured(setup) }
  const difficulty = difficultyOf(setup)
  return { from: 'built-in', language, category, difficulty, pictures: isPictured(setup), beginner }
}

async function wordFor(setup: HangmanSetup, context: DealContext): Promise<Result<DealtWord>> {
  const request = words(setup)
  if (request) return context.drawWord(request)
  if (setup.word !== undefined) return friendsWord(setup, setup.word, context)
  return evilWord(setup.language ?? 'en', context)
}

function evilPuzzle(plain: Puzzle, { evilLives }: DealContext): Result<Puzzle> {
  const { word, language } = plain
  const { keys } = alphabetOf(language)
  const lives = evilLives(language)[word.length]
  if (!lives || !spell(word, language).every(({ key }) => key && keys.includes(key))) {
    return refuse('not-evil', message('hangman.not-evil'))
  }
  return ok({ ...plain, lives, evil: true, source: 'evil' })
}

export async function deal(asked: HangmanSetup, context: DealContext): Promise<Result<Puzzle>> {
  const setup = asked.daily ? inLanguage(DAILY_SETUP, asked.language) : asked
  const dealt = await wordFor(setup, context)
  if (!dealt.ok) return dealt

  const { multiplier = 1, rating } = dealt.value
  const { word, language, source, ...details } = puzzleWord(dealt.value)
  const plain: Puzzle = {
    word,
    language,
    source,
    lives: LIVES,
    strict: setup.strict ?? false,
    evil: false,
    freeClue: difficultyOf(setup) === 'easy',
    multiplier,
    fairVerdicts: true,
  }
  if (setup.evil) return evilPuzzle(plain, context)

  const freePicture = isPictured(setup)
  // A word's rating says how hard it is with neither help nor hurry.
  const rated = rating !== undefined && !plain.freeClue && !freePicture && !setup.clock
  return ok({
    ...plain,
    ...details,
    ...(details.picture && { freePicture }),
    ...(rated && { rating }),
    ...(setup.beginner && {
      lives: BEGINNER_LIVES,
      strict: false,
      freeClue: true,
      offeredKeys: beginnerKeys(word, language, context),
    }),
  })
}

/** The word's own keys and a few wrong ones, which grow with the wins to the whole keyboard. */
export function beginnerKeys(
  word: string,
  language: string,
  { beginnerWins, barred, random }: DealContext,
): string[] {
  const keyboard = keyboardFor(language, [word])
  const own = new Set(spell(word, language).map(({ key }) => key))
  const others = keyboard.filter((key) => !own.has(key))
  const count = FIRST_WRONG_KEYS + Math.floor(beginnerWins / WINS_PER_KEY)
  function draw(): string[] {
    const wrong = shuffled(others, random).slice(0, count)
    return keyboard.filter((key) => own.has(key) || wrong.includes(key))
  }
  return drawUntil(draw, (row) => isFit(row, barred(language))) ?? keyboard
}
