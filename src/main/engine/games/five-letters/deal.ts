import * as v from 'valibot'
import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import { count, text } from '#contract/schemas'
import type { Setup } from '#contract/setup'
import type { DealContext } from '../../core/dealing'
import { languageToDeal, withoutBarred } from '../../five/languages'
import { readWord } from '../../five/rows'
import { keysOf } from '../../words/alphabet/spelling'
import type { FiveServices } from './jobs'

export const puzzleSchema = v.pipe(
  v.object({
    language: text(20),
    word: text(10),
    easy: v.boolean(),
    hard: v.boolean(),
    /** The word's, in a round that moves the player's. */
    rating: v.optional(count),
  }),
  v.check(({ word, language }) => readWord(word, language).ok),
)
export type Puzzle = v.InferOutput<typeof puzzleSchema>

/** The friend who guesses can only try words of the dictionary, so the secret has to be one. */
async function friendsWord(
  typed: string,
  language: string,
  { jobs }: FiveServices,
): Promise<Result<string>> {
  const read = readWord(typed, language)
  if (!read.ok) return read
  const word = await jobs.lookUp(language, keysOf(read.value, language))
  return word ? ok(word) : refuse('not-a-word', message('five-letters.unknown-secret'))
}

export async function deal(
  setup: Setup<'five-letters'>,
  context: DealContext,
  services: FiveServices,
): Promise<Result<Puzzle>> {
  const chosen = languageToDeal(setup.language, context)
  if (!chosen.ok) return chosen
  const [language, { jobs }] = [chosen.value, services]
  if (setup.daily)
    return ok({ language, word: await jobs.daily(language, context.day), easy: false, hard: false })

  const { easy = false, hard = false } = setup
  if (setup.word !== undefined) {
    const word = await friendsWord(setup.word, language, services)
    return word.ok ? ok({ language, word: word.value, easy, hard }) : word
  }
  const word = await withoutBarred(
    context.barred(language),
    language,
    (avoid) => jobs.draw(language, easy, context.random(2 ** 30), avoid),
    (drawn) => [drawn],
  )
  if (setup.clock) return ok({ language, word, easy, hard })
  const rating = await jobs.rate(language, easy, keysOf(word, language))
  return ok({ language, word, easy, hard, rating })
}
