import * as v from 'valibot'
import type { SpellSetup } from '#contract/games/spell'
import { SCAFFOLDS } from '#contract/progress'
import { ok, type Result } from '#contract/result'
import { count, id } from '#contract/schemas'
import type { DealContext, WordRequest } from '../../core/dealing'
import { shuffled, type Random } from '../../core/random'
import { alphabetOf } from '../../words/alphabet/alphabets'
import { graphemes, hasLetter, lowerCase } from '../../words/alphabet/letters'
import { drawUntil, isFit, type Barred } from '../../words/barred'
import { gapsIn } from '../../words/gaps'
import { puzzleWord, puzzleWordSchema } from '../../words/puzzle-word'
import { align } from './alignment'

/** A list in Chinese has more signs than a keyboard has room for. */
const MOST_EXTRA_KEYS = 28

export const puzzleSchema = v.object({
  ...puzzleWordSchema.entries,
  step: v.picklist(SCAFFOLDS),
  /** A hint goes back a step, so the makings of each are here: places to fill, and letters. */
  gaps: v.array(count),
  scrambled: v.array(id),
  /** What the list needs beyond the keys of its alphabet. */
  extraKeys: v.string(),
})
export type Puzzle = v.InferOutput<typeof puzzleSchema>

export function words({ list, missed }: SpellSetup): WordRequest {
  return { from: 'list', list, missed, practice: true }
}

/** The places of the word that a misspelling got wrong. */
function placesMissed(word: string, language: string, slip = word): number[] {
  return align(slip, word, language)
    .filter(({ wanted }) => wanted)
    .flatMap(({ kind }, place) => (kind === 'right' ? [] : place))
}

/** A word that has no other order fit to be seen stays as it is. */
function scramble(word: string, language: string, barred: Barred, random: Random): string[] {
  const letters = graphemes(lowerCase(word, language)).filter(hasLetter)
  const isGood = (mixed: string[]): boolean =>
    mixed.join('') !== letters.join('') && isFit(mixed, barred)
  return drawUntil(() => shuffled(letters, random), isGood) ?? letters
}

/** Accented letters come as a set, and the rest from the whole list, so that none is a giveaway. */
function extraKeysFor(word: string, characters: string, language: string): string {
  const { keys, variants = '' } = alphabetOf(language)
  const needed = [...lowerCase(word + characters, language)].filter((key) => !keys.includes(key))
  const accented = needed.some((key) => variants.includes(key)) ? variants : ''
  const own = [...lowerCase(word, language)].filter((key) => !keys.includes(key))
  const others = [...new Set([...accented, ...needed])].slice(0, MOST_EXTRA_KEYS)
  return [...new Set([...own, ...others])].sort(new Intl.Collator(language).compare).join('')
}

export async function deal(setup: SpellSetup, context: DealContext): Promise<Result<Puzzle>> {
  const dealt = await context.drawWord(words(setup))
  if (!dealt.ok) return dealt
  const { practice } = dealt.value
  const kept = puzzleWord(dealt.value)
  const { word, language } = kept
  const barred = context.barred(language)
  return ok({
    ...kept,
    step: practice?.step ?? 'whole',
    gaps: gapsIn(word, barred, context.random, placesMissed(word, language, practice?.slip)),
    scrambled: scramble(word, language, barred, context.random),
    extraKeys: extraKeysFor(word, practice?.characters ?? '', language),
  })
}
