import type { Odds, WordStep } from '#contract/games/hangman'
import type { Habit } from '../../core/training/habits'
import { isVowel } from '../../words/alphabet/vowels'

const OPENING_GUESSES = 4
/** A share of the likeliest letter's chance. */
const RARE = 0.25
/** With no more of the category's words left than this, a person can think of them. */
const FEW_WORDS = 3

/** The odds of a letter, unless a picture or a clue that worked says more than they do. */
function oddsOf({ guess, hit, odds, position }: WordStep): WordStep['odds'] {
  return [...guess].length > 1 || position.picture || (position.clue && hit) ? {} : odds
}

function shareOfBest({ chances }: Odds, key: string): number {
  return (chances[key] ?? 0) / Math.max(...Object.values(chances))
}

/** Rare in the language, as the odds on the empty board tell, and not just unlikely on this one. */
function isRare({ guess, position }: WordStep, [first]: WordStep[]): boolean {
  const odds = first?.odds.spelling
  return !!odds && !isVowel(guess, position.language) && shareOfBest(odds, guess) < RARE
}

function isVowelRun({ position }: WordStep, at: number, steps: WordStep[]): boolean {
  return steps.slice(0, at + 1).every(({ guess }) => isVowel(guess, position.language))
}

export const habits: Habit<'hangman'>[] = [
  {
    id: 'vowels',
    from: 0.3,
    // A third or fourth vowel running, when one has been found and another letter is likelier.
    shows(step, at, steps) {
      const { spelling, category } = step.odds
      const found = step.pattern.some((key) => isVowel(key, step.position.language))
      if (!spelling || !found || at < 2 || at >= OPENING_GUESSES) return null
      if (!isVowelRun(step, at, steps)) return false
      return [spelling, category].some((odds) => odds && shareOfBest(odds, step.guess) === 1)
        ? null
        : true
    },
  },
  {
    id: 'rare-letters',
    from: 0.25,
    shows: (step, at, steps) =>
      oddsOf(step).spelling && at < OPENING_GUESSES ? step.mistake && isRare(step, steps) : null,
  },
  {
    id: 'category',
    from: 0.1,
    // A player who thinks of the category still misses whenever they do not know its word.
    inRounds: 5,
    // In none of the category's few words that fit, and not explained by the habits above.
    shows(step, at, steps) {
      const { category } = oddsOf(step)
      if (!category?.count || category.count > FEW_WORDS) return null
      return isRare(step, steps) || isVowelRun(step, at, steps) ? null : category.chance === 0
    },
  },
  {
    id: 'blanks',
    from: 0.3,
    // A third of the word shows, and the letter would hardly make a word of it.
    shows(step) {
      const { spelling } = oddsOf(step)
      const shown = step.pattern.filter(Boolean).length
      if (!spelling?.count || 3 * shown < step.pattern.length) return null
      return step.mistake && shareOfBest(spelling, step.guess) < RARE
    },
  },
]
