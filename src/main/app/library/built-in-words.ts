import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import type { BuiltInRequest, DealtWord } from '../../engine/core/dealing'
import { courseOf, type Course } from '../../engine/words/course'
import { chooseWord } from '../../engine/words/difficulty'
import { dailyWord, inVariety, wordsIn, type BuiltInWord } from '../../engine/words/pack'
import { loadLessons } from '../../languages/lessons'
import { loadPack, WORD_LANGUAGES } from '../../languages/packs'
import { optionsOf } from '../players/settings'
import type { World } from '../world'

function dealt({ word, clue, picture, category }: BuiltInWord, language: string): DealtWord {
  return { word, clue, picture, language, source: `category/${category}` }
}

function unknownLanguage(): Result<never> {
  return refuse('unknown-language', message('word.unknown-language'))
}

export async function findBuiltIn(
  world: World,
  word: string,
  language: string,
): Promise<BuiltInWord | undefined> {
  const { words } = await loadPack(language)
  // Older codes have names in lower case.
  const entry = words.find((known) => known.word === word || known.word.toLowerCase() === word)
  return entry && inVariety(entry, optionsOf(world).variety)
}

/** For a language without built-in words, it is empty. */
export async function courseFor(world: World, playerId: string, language: string): Promise<Course> {
  const [lessons, pack] = await Promise.all([loadLessons(language), loadPack(language)])
  return courseOf(language, lessons, wordsIn(pack, optionsOf(world, playerId).variety))
}

/** The same word and clue for everyone who plays in that language. */
export async function drawDaily(language: string, day: number): Promise<Result<DealtWord>> {
  if (!WORD_LANGUAGES.includes(language)) return unknownLanguage()
  return ok(dealt(dailyWord(await loadPack(language), day), language))
}

/** As first saved: English without its code, and with capitals only in German. */
function dealtId(word: string, language: string): string {
  const saved = language === 'de' ? word : word.toLowerCase()
  return language === 'en' ? saved : `${language}/${saved}`
}

export async function drawBuiltIn(
  world: World,
  playerId: string,
  request: BuiltInRequest,
  aim: number,
): Promise<Result<DealtWord>> {
  const { language, category, pictures } = request
  if (!WORD_LANGUAGES.includes(language)) return unknownLanguage()
  const inCategory = wordsIn(await loadPack(language), optionsOf(world, playerId).variety).filter(
    (entry) => !category || entry.category === category,
  )
  if (inCategory.length === 0) return refuse('unknown-category', message('word.unknown-category'))
  const words = inCategory.filter((entry) => !pictures || entry.picture)
  if (words.length === 0) return refuse('no-pictures', message('word.no-pictures'))

  const passes = new Map(world.profile.dealt.all().map(({ id, pass }) => [id, pass]))
  const { entry, third, pass, terms } = chooseWord(words, {
    ...request,
    aim,
    lastPass: (word) => passes.get(dealtId(word, language)) ?? 0,
    random: world.random,
  })
  const id = dealtId(entry.word, language)
  world.profile.dealt.put({ ...world.profile.dealt.get(id), id, pass })
  return ok({ ...dealt(entry, language), multiplier: third, rating: entry.rating, terms })
}
