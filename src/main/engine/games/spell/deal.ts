import * as v from 'valibot'
import type { SpellSetup } from '#contract/games/spell'
import { SCAFFOLDS } from '#contract/progress'
import { ok, type Result } from '#contract/result'
import { count, id } from '#contract/schemas'
import type { DealContext, WordRequest } from '../../core/dealing'
import { drawUntil, shuffled, type Random } from '../../core/random'
import { align } from '../../words/alignment'
import { graphemes, hasLetter, lowerCase } from '../../words/alphabet/letters'
import { isFit, type Barred } from '../../words/barred'
import { gapsIn } from '../../words/gaps'
import { answerKeySchema } from '../../words/marking'
import { puzzleWord, puzzleWordSchema } from '../../words/puzzle-word'
import { extraKeysFor } from './keys'

export const puzzleSchema = v.object({
  ...puzzleWordSchema.entries,
  step: v.picklist(SCAFFOLDS),
  /** A hint goes back a step, so the makings of each are here: places to fill, and letters. */
  gaps: v.array(count),
  scrambled: v.array(id),
  /** What the list needs beyond the keys of its alphabet. */
  extraKeys: v.string(),
  /** Rounds of release 2 have none. They took one spelling, with any capitals. */
  key: v.optional(answerKeySchema),
})
export type Puzzle = v.InferOutput<typeof puzzleSchema>

export function words({ list, missed, test }: SpellSetup): WordRequest {
  return { from: 'list', list, missed, test, practice: true }
}

/** The places of the word that a misspelling got wrong. */
function placesMissed(word: string, language: string, slip = word): number[] {
  return align(slip, word, language)
    .filter(({ wanted }) => wanted)
    .flatMap(({ kind }, place) => (kind === 'right' ? [] : place))
}

/** A word that has no other order fit to be seen stays as it is. */
function scramble(word: string, barred: Barred, random: Random): string[] {
  const letters = graphemes(word).filter(hasLetter)
  const isGood = (mixed: string[]): boolean =>
    mixed.join('') !== letters.join('') && isFit(mixed, barred)
  return drawUntil(() => shuffled(letters, random), isGood) ?? letters
}

export async function deal(setup: SpellSetup, context: DealContext): Promise<Result<Puzzle>> {
  const dealt = await context.drawWord(words(setup))
  if (!dealt.ok) return dealt
  const { practice } = dealt.value
  const kept = puzzleWord(dealt.value)
  const { word, language } = kept
  const barred = context.barred(language)
  const key = practice?.key ?? { spellings: [word], exact: false }
  // A capital that need not be typed would only show which letter comes first.
  const small = key.spellings.find((spelling) => spelling === lowerCase(word, language))
  return ok({
    ...kept,
    key,
    step: practice?.step ?? 'whole',
    gaps: gapsIn(word, barred, context.random, placesMissed(word, language, practice?.slip)),
    scrambled: scramble(small ?? word, barred, context.random),
    extraKeys: extraKeysFor(word, practice?.characters ?? '', language),
  })
}
