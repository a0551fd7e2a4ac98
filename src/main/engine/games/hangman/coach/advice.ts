import { message, type Message } from '#catalogue/message'
import type { Odds, WordGrade } from '#contract/games/hangman'
import { upperCase } from '../../../words/alphabet/letters'
import { isWholeWord, type Knowledge } from '../../../words/solver/knowledge'
import { agrees } from './appraise-spelling'

// Every sentence names its guess, so none comes twice in a round. None names the best letter, so
// that the move can be tried again.

interface Verdict extends Omit<WordGrade, 'advice' | 'best'> {
  knowledge: Knowledge
  /** What was known after the answer. */
  next: Knowledge
  evil: boolean
  /** The guess was right, and the player could see more than the coach weighs. */
  sawMore: boolean
  /** What points to the word is a picture. */
  pictured?: boolean
  /** The guess would have been a good one, but for the clue or picture. */
  missedClue: boolean
}

const STRONG_SKILL = 72
/** Below this a chance would be written as 0%, and above the other as 100%. */
const SLIGHT = 0.005
const NEARLY_CERTAIN = 1 - SLIGHT

export function advise(verdict: Verdict): Message {
  const { knowledge, odds, judgedBy, evil, sawMore, pictured } = verdict
  const guess = [...verdict.guess].map((key) => upperCase(key, knowledge.language)).join('')
  if (sawMore && knowledge.clued === undefined) return message('word-coach.knew-more', { guess })
  if (sawMore) return message(`word-coach.${pictured ? 'pictured' : 'clued'}`, { guess })
  if (verdict.missedClue)
    return message(`word-coach.${pictured ? 'picture' : 'clue'}-missed`, { guess })
  const judged = odds[judgedBy ?? 'spelling'] as Odds
  if (isWholeWord(verdict.guess)) return aboutWord(verdict, judged, guess)
  if (evil) return againstEvil(verdict, judged, guess)
  const source = knowledge.category?.name
  return odds.category && source
    ? byCategory(verdict, odds.category, guess, source)
    : bySpelling(verdict, judged, guess)
}

function likeliest({ chances }: Odds): number {
  return Math.max(0, ...Object.values(chances))
}

function countsOf(odds: Odds): Record<'count' | 'holding' | 'most', number> {
  const { count, chance } = odds
  return { count, holding: Math.round(chance * count), most: Math.round(likeliest(odds) * count) }
}

/** With a category on show, "my words" are always its words, whichever player gave the mark. */
function aboutWord(verdict: Verdict, judged: Odds, guess: string): Message {
  const { count, chance } = verdict.odds.category ?? judged
  const source = verdict.odds.category && verdict.knowledge.category?.name
  if (!agrees(verdict.guess, verdict.knowledge)) return message('word-coach.word-unfit', { guess })
  if (source && chance === 0) return message('word-coach.word-not-in', { guess, source })
  if (source && count === 1) return message('word-coach.word-only-in', { guess, source })
  if (verdict.hit && count <= 1) return message('word-coach.word-only', { guess })
  if (chance === 0 || count <= 1) return message('word-coach.word-unknown', { guess })
  const strength = verdict.mistake ? 'early' : 'fair'
  return message(`word-coach.word-${strength}`, { guess, count })
}

/** Once one word is left, there is only progress to report. */
function aboutLastWord({ knowledge, next }: Verdict, guess: string, source?: Message): Message {
  const blanksIn = ({ pattern }: Knowledge): number => pattern.filter((known) => !known).length
  const [before, blanks] = [blanksIn(knowledge), blanksIn(next)]
  if (blanks === 0) return message('word-coach.finished', { guess })
  if (blanks === 1) return message('word-coach.one-blank', { guess })
  if (before - blanks > 1) return message('word-coach.several', { guess, count: before - blanks })
  if (2 * before < next.pattern.length) return message('word-coach.over-half', { guess, blanks })
  return source
    ? message('word-coach.only-in-source', { guess, source, blanks })
    : message('word-coach.only-word', { guess, blanks })
}

function byCategory(verdict: Verdict, odds: Odds, guess: string, source: Message): Message {
  const { hit, mistake } = verdict
  const { count, holding, most } = countsOf(odds)
  const chance = verdict.odds.spelling?.chance ?? 0
  if (verdict.judgedBy === 'spelling') {
    return holding === 0
      ? message('word-coach.spelling-only', { guess, source, chance })
      : message('word-coach.spelling-mostly', { guess, source, chance, holding, count })
  }
  if (holding === 0) {
    return chance < SLIGHT
      ? message('word-coach.in-none', { guess, source, count })
      : message('word-coach.in-none-and-weak', { guess, source, chance })
  }
  if (count === 1) return aboutLastWord(verdict, guess, source)
  if (holding === count) return message('word-coach.in-all', { guess, source, count })
  const counts = { guess, source, count, holding }
  if (holding === most) return message(`word-coach.in-most${hit ? '' : '-missed'}`, counts)
  return message(`word-coach.${mistake ? 'in-few' : 'in-some'}`, { ...counts, most })
}

function bySpelling(verdict: Verdict, odds: Odds, guess: string): Message {
  const { hit, skill, mistake } = verdict
  const { count, chance } = odds
  if (chance === 0 && count > 0) return message('word-coach.in-no-word', { guess })
  if (chance < SLIGHT) return message(`word-coach.${hit ? 'long-shot' : 'hopeless'}`, { guess })
  if (chance > NEARLY_CERTAIN && hit) {
    return count === 1 ? aboutLastWord(verdict, guess) : message('word-coach.certain', { guess })
  }
  const most = likeliest(odds)
  if (skill >= STRONG_SKILL || most - chance < 2 * SLIGHT) {
    return message(`word-coach.strong-${hit ? 'hit' : 'miss'}`, { guess, chance })
  }
  return message(`word-coach.${mistake ? 'weak' : 'fair'}`, { guess, chance, most })
}

function againstEvil(verdict: Verdict, odds: Odds, guess: string): Message {
  const { count, holding } = countsOf(odds)
  if (holding === 0) return message('word-coach.evil-none', { guess, count })
  if (count === 1) return aboutLastWord(verdict, guess)
  if (holding === count) return message('word-coach.evil-all', { guess })
  const strength = verdict.skill === 100 ? 'best' : 'costly'
  return message(`word-coach.evil-${strength}`, { guess, count, holding })
}
