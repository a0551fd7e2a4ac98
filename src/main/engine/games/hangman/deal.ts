import { message } from '#catalogue/message'
import type { HangmanSetup } from '#contract/games/hangman'
import { ok, refuse, type Result } from '#contract/result'
import { isCategory } from '#contract/words'
import type { BuiltInRequest, DealContext, DealtWord, Terms, WordRequest } from '../../core/dealing'
import { pick } from '../../core/random'
import { alphabetOf } from '../../words/alphabet/alphabets'
import { checkWord } from '../../words/alphabet/check-word'
import { guessLanguage, isLanguage } from '../../words/alphabet/languages'
import { spell } from '../../words/alphabet/spelling'
import { MORE_LIVES, TERMS_WORTH } from '../../words/difficulty'
import { puzzleWord } from '../../words/puzzle-word'
import { BEGINNER_LIVES, chooseKeys, chooseWord, type Pupil } from './beginner/choose'
import { readingIn, type Readings } from './beginner/reading'
import { difficultyOf, inLanguage, isPictured } from './options'
import type { Puzzle } from './puzzle'

export const LIVES = 6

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
  const { daily, word, evil, list, missed, category, language = 'en' } = setup
  if (daily) return { from: 'daily', language }
  if (evil || word !== undefined) return null
  if (list !== undefined) return { from: 'list', list, missed, pictures: isPictured(setup) }
  const difficulty = difficultyOf(setup)
  return { from: 'built-in', language, category, difficulty, pictures: isPictured(setup) }
}

async function pupilIn(language: string, context: DealContext): Promise<Pupil> {
  const reading = readingIn(context.learnt<Readings>('hangman'), language)
  const read = context.asked ?? reading.read
  return { course: await context.course(language), reading: { ...reading, read } }
}

async function lessonWord(
  request: BuiltInRequest,
  context: DealContext,
): Promise<Result<DealtWord>> {
  const { language, category } = request
  const chosen = chooseWord(await pupilIn(language, context), category, context.random)
  // The usual draw says why there is none.
  if (!chosen) return context.drawWord(request)
  const { word, picture } = chosen
  const { clue } = (await context.findBuiltIn(word, language)) ?? {}
  return ok({ word, picture, clue, language, source: `category/${chosen.category}` })
}

async function wordFor(setup: HangmanSetup, context: DealContext): Promise<Result<DealtWord>> {
  const request = words(setup)
  if (setup.beginner && request?.from === 'built-in') return lessonWord(request, context)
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

function ratedOn(terms: Terms, rating: number): Partial<Puzzle> {
  const onTerms = rating + TERMS_WORTH[terms]
  if (terms === 'more-lives') return { rating: onTerms, lives: LIVES + MORE_LIVES }
  return { rating, ...(terms === 'no-category' && { ratingWithoutCategory: onTerms }) }
}

export async function deal(asked: HangmanSetup, context: DealContext): Promise<Result<Puzzle>> {
  const setup = asked.daily ? inLanguage(DAILY_SETUP, asked.language) : asked
  const dealt = await wordFor(setup, context)
  if (!dealt.ok) return dealt

  const { multiplier = 1, rating, terms = 'usual' } = dealt.value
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
    ...(rated && ratedOn(terms, rating)),
    ...(setup.beginner && {
      lives: BEGINNER_LIVES,
      strict: false,
      freeClue: true,
      offeredKeys: chooseKeys(
        word,
        await pupilIn(language, context),
        context.barred(language),
        context.random,
      ),
      // A friend's word is there to be guessed, and so is one at the projector.
      spoken: setup.word === undefined && !context.asked,
    }),
  })
}
