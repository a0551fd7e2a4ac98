import type { Knowledge } from '../../../words/solver/knowledge'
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
  return { category: words.length > 0 ? appraiseCategory(words, open) : undefined, spelling, open }
}

function bySpelling(lexicon: Lexicon, knowledge: Knowledge, evil: boolean): Appraisal {
  const { length } = knowledge.pattern
  const wordIndex = evil ? lexicon.secretIndex(length) : lexicon.index(length)
  const candidates = fitting(wordIndex, knowledge)
  if (candidates.length === 0) return appraiseSpelling(lexicon, knowledge)
  return (evil ? appraiseEvil : appraiseFair)(wordIndex, candidates, knowledge)
}

/** A letter that earns full skill. With a clue on show, that is one of the word's own. */
export function bestLetter({ category, spelling, open }: Yardsticks, { clued }: Knowledge): string {
  const judge = category ?? spelling
  if (clued === undefined) return judge?.best() ?? ''
  const chanceOf = (key: string): number => judge?.hitChance(key) ?? 0
  const own = open.filter((key) => clued.includes(key))
  return own.sort((a, b) => chanceOf(b) - chanceOf(a))[0] ?? ''
}
