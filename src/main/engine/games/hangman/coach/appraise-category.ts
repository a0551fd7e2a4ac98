import { isHit, type Knowledge } from '../../../words/solver/knowledge'
import { fortuneOf, type Appraisal } from './appraisal'
import { agrees } from './appraise-spelling'

/** The words of the category or list of which every answer so far is true, as keys. */
export function fittingInCategory(knowledge: Knowledge): string[] {
  const { category, pattern, wrongWords } = knowledge
  const hasShape = (word: string): boolean =>
    word.length === pattern.length &&
    pattern.every((known, place) => known === null || known === word[place])
  return [...(category?.words.keys() ?? [])].filter(
    (word) =>
      hasShape(word) && agrees(word, knowledge) && !wrongWords.some((wrong) => isHit(wrong, word)),
  )
}

/** Judges a guess by how many of a few equally likely words hold it, as a player can count them. */
export function appraiseCategory(words: string[], open: string[]): Appraisal {
  const hitChance = (guess: string): number =>
    words.filter((word) => isHit(guess, word)).length / words.length
  const most = Math.max(...open.map(hitChance))
  return {
    basis: 'hitting',
    best: () => open.find((key) => hitChance(key) === most) ?? '',
    merit: (guess) => hitChance(guess) / most,
    hitChance,
    fortune: (guess, word) => fortuneOf(isHit(guess, word), hitChance(guess)),
  }
}
