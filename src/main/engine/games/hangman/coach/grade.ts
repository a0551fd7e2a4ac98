import type { WordGrade } from '#contract/games/hangman'
import { afterGuess, isHit, isWholeWord, type Knowledge } from '../../../words/solver/knowledge'
import type { Lexicon } from '../../../words/solver/lexicon'
import { advise } from './advice'
import { asPile, categoryPile, dictionaryPile, oddsOf, secretsPile, type Fitting } from './pile'
import { NEITHER, type Appraisal } from './appraisal'
import { bestLetter, yardsticksOf, type Yardsticks } from './yardsticks'

const MISTAKE_BELOW = 50
/** The most that a sound guess earns when something else on show pointed to a better one. */
const SECOND_BEST = 0.8
/** What the likeliest letter earns when the search prefers another. */
const LIKELIEST = 0.9

/** What a grade needs to know of a round, besides the position. */
export interface Keeper {
  /** The final word, as its keys. */
  word: string
  evil: boolean
  /** A category or list was on show whose words the coach does not have, such as one since deleted. */
  unseenCategory?: boolean
  /** The word's picture was on show. */
  pictured?: boolean
}

export function gradeGuess(
  lexicon: Lexicon,
  { word, evil, unseenCategory, pictured }: Keeper,
  knowledge: Knowledge,
  guess: string,
): WordGrade {
  const yardsticks = yardsticksOf(lexicon, knowledge, evil)
  const { category, spelling, open } = yardsticks
  const hit = isHit(guess, word)
  const best = bestLetter(yardsticks, knowledge)
  const { judgedBy, judge, ...judged } = kinderOf(yardsticks, guess)
  // Where the best letter may not be proposed, the one that is takes its place.
  const merit = guess === best && knowledge.clued === undefined ? 1 : judged.merit

  // A right guess is not held against a player who could see more than the coach weighs.
  const unforeseen =
    judge.hitChance(guess) === 0 || (isWholeWord(guess) && !category && judge.basis === 'hitting')
  const sawMore =
    hit && merit < 1 && (unforeseen || knowledge.clued !== undefined || Boolean(unseenCategory))
  const ceiling = knowledge.clued !== undefined && !hit ? SECOND_BEST : 1
  // Rounded down, so that only a tie with the best shows as 100.
  const skill = sawMore ? 100 : Math.floor(100 * Math.min(merit, ceiling))

  const next = afterGuess(knowledge, guess, word)
  const pileOf = evil ? secretsPile : dictionaryPile
  const pileAt = (known: Knowledge): Fitting =>
    category ? categoryPile(known) : pileOf(lexicon, known)
  const before = pileAt(knowledge)
  const grade = {
    guess,
    hit,
    pattern: knowledge.pattern,
    before: asPile(before),
    after: asPile(pileAt(next)),
    best,
    odds: {
      ...(category && { category: oddsOf(category, before, open, guess) }),
      ...(spelling && {
        spelling: oddsOf(
          spelling,
          category ? dictionaryPile(lexicon, knowledge) : before,
          open,
          guess,
        ),
      }),
    },
    judgedBy,
    skill,
    luck: sawMore ? NEITHER : Math.round(100 * judge.fortune(guess, word)),
    mistake: skill < MISTAKE_BELOW,
  }
  const missedClue = merit > ceiling
  return {
    ...grade,
    advice: advise({ ...grade, knowledge, next, evil, sawMore, pictured, missedClue }),
  }
}

interface Judgement {
  judgedBy: 'category' | 'spelling'
  judge: Appraisal
  merit: number
}

/** Nobody knows our word files by heart, so a guess is weak only if it is weak by both. */
function kinderOf({ category, spelling, open }: Yardsticks, guess: string): Judgement {
  const byCategory = category && {
    judgedBy: 'category' as const,
    judge: category,
    merit: category.merit(guess),
  }
  if (byCategory && (!spelling || byCategory.merit >= SECOND_BEST)) return byCategory
  if (!spelling) throw new RangeError('The coach has nothing to judge this round by.')

  // The search may prefer a letter that is hard to see, but a likely one is never a mistake.
  const likeliest = spelling.hitChance(open[0] ?? guess)
  const likely = likeliest && LIKELIEST * Math.min(1, spelling.hitChance(guess) / likeliest)
  const own = Math.max(spelling.merit(guess), likely)
  if (!byCategory) return { judgedBy: 'spelling', judge: spelling, merit: own }
  const merit = belowBest(own)
  const savedBySpelling = isWeak(byCategory.merit) && !isWeak(merit)
  return savedBySpelling
    ? { judgedBy: 'spelling', judge: spelling, merit }
    : { ...byCategory, merit: Math.max(byCategory.merit, merit) }
}

/** Squeezes the sound merits in below `SECOND_BEST`, and makes none of them weak. */
function belowBest(merit: number): number {
  const weak = MISTAKE_BELOW / 100
  return isWeak(merit) ? merit : weak + ((merit - weak) * (SECOND_BEST - weak)) / (1 - weak)
}

function isWeak(merit: number): boolean {
  return 100 * merit < MISTAKE_BELOW
}
