import { filledWith, type Knowledge } from '../../../words/solver/knowledge'
import type { Lexicon } from '../../../words/solver/lexicon'
import { fitting } from '../../../words/solver/word-index'
import type { Appraisal } from './appraisal'
import { appraiseCategory, fittingInCategory } from './appraise-category'
import { appraiseEvil } from './appraise-evil'
import { appraiseFair } from './appraise-fair'
import { appraiseSpelling } from './appraise-spelling'

/** The two players that a guess is held against. At least one of them is there. */
export interface Yardsticks {
  /** Someone who thinks of the words of the category or list. */
  category?: Appraisal
  /** Someone who knows the dictionary and nothing else. */
  spelling?: Appraisal
  /** The keys that are worth weighing, the likeliest by spelling first. */
  open: string[]
  /** Those of them that are never proposed. */
  unfit: string[]
}

export function yardsticksOf(lexicon: Lexicon, knowledge: Knowledge, evil: boolean): Yardsticks {
  const spelling = lexicon.words.length > 0 ? bySpelling(lexicon, knowledge, evil) : undefined
  const words = fittingInCategory(knowledge)
  const asked = new Set([...knowledge.pattern, ...knowledge.missed])
  const chanceOf = (key: string): number => spelling?.hitChance(key) || 0
  const open = [...new Set([...lexicon.letters.keys, ...words.join('')])]
    .filter((key) => !asked.has(key))
    .map((key) => ({ key, chance: chanceOf(key) }))
    .sort((a, b) => b.chance - a.chance)
    .map(({ key }) => key)
  // What is barred in one language may be a plain word in another, as German "dick" is.
  const unfit = (knowledge.unfit ?? []).filter((key) => {
    const filled = filledWith(key, knowledge).join('')
    return !lexicon.weightOf(filled) && !words.includes(filled)
  })
  const category = words.length > 0 ? appraiseCategory(words, open) : undefined
  return { category, spelling, open, unfit }
}

function bySpelling(lexicon: Lexicon, knowledge: Knowledge, evil: boolean): Appraisal {
  const { length } = knowledge.pattern
  const wordIndex = evil ? lexicon.secretIndex(length) : lexicon.index(length)
  const candidates = fitting(wordIndex, knowledge)
  if (candidates.length === 0) return appraiseSpelling(lexicon, knowledge)
  return (evil ? appraiseEvil : appraiseFair)(wordIndex, candidates, knowledge)
}

/** A letter that earns full skill. With a clue on show, that is one of the word's own. */
export function bestLetter(
  { category, spelling, open, unfit }: Yardsticks,
  { clued }: Knowledge,
): string {
  const judge = category ?? spelling
  const best = clued === undefined ? judge?.best() : undefined
  if (best && !unfit.includes(best)) return best
  const chanceOf = (key: string): number => judge?.hitChance(key) ?? 0
  const fit = open.filter((key) => !unfit.includes(key)).sort((a, b) => chanceOf(b) - chanceOf(a))
  return fit.find((key) => clued?.includes(key)) ?? fit[0] ?? ''
}
