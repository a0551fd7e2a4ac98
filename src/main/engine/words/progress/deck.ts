import { pick, type Random } from '../../core/random'
import { isClean, isMastered, isWrittenWhole, type Try } from './mastery'

/** A player's place in a list. It holds word ids, so that it outlives any edit. */
export interface Deck {
  /** The words of this pass through the list, the latest last. */
  dealt: string[]
  /** Words that were dealt and have had no try since, the latest last. */
  waiting: string[]
}

/** All that decides a player's next word. It names only words that are in the list. */
export interface DeckState extends Deck {
  words: string[]
  tries: Map<string, Try[]>
}

/** A word that went well is not asked again for this long, while there are others to meet. */
const REST_MS = 4 * 60 * 60 * 1000

function lastTime(tries: Try[] = []): number {
  return Date.parse(tries.at(-1)?.at ?? '')
}

/** Words whose last try went wrong or never came, the one that has waited longest first. */
export function missedWords({ tries, waiting }: DeckState): string[] {
  const unfinished = new Set(waiting)
  const failed = [...tries]
    .filter(([word, own]) => !unfinished.has(word) && !own.slice(-1).every(isClean))
    .sort(([, a], [, b]) => lastTime(a) - lastTime(b))
  return [...failed.map(([word]) => word), ...waiting]
}

/** Whether the word has been missed twice running. */
export function isStuckOn({ tries }: DeckState, word = ''): boolean {
  const own = tries.get(word) ?? []
  return own.length > 1 && !own.slice(-2).some(isClean)
}

/** The state in a part of the list. */
export function within(
  { words, dealt, waiting, tries }: DeckState,
  isIn: (word: string) => boolean,
): DeckState {
  return {
    words: words.filter(isIn),
    dealt: dealt.filter(isIn),
    waiting: waiting.filter(isIn),
    tries: new Map([...tries].filter(([word]) => isIn(word))),
  }
}

/** The same state, in a new pass if every word has had its turn. */
export function withWordsLeft(state: DeckState): DeckState {
  return state.dealt.length < state.words.length ? state : { ...state, dealt: [] }
}

/** The words that this pass has yet to deal. */
export function wordsLeft({ words, dealt }: DeckState): string[] {
  const seen = new Set(dealt)
  return words.filter((word) => !seen.has(word))
}

/**
 * Words that are due come first, then new ones, then shaky ones, and mastered ones last. After a
 * word has been missed twice running, all missed words sit out a turn, or they would never give way.
 */
export function wordToPractise(
  state: DeckState,
  due: string[],
  now: number,
  random: Random,
): string {
  const { tries, dealt } = state
  const missed = new Set(missedWords(state))
  const left = wordsLeft(withWordsLeft(state))
  const groups = [
    due.filter((word) => missed.has(word) || now - lastTime(tries.get(word)) > REST_MS),
    left.filter((word) => !tries.has(word)),
    left.filter((word) => !isWrittenWhole(tries.get(word) ?? [])),
    left.filter((word) => !isMastered(tries.get(word) ?? [])),
    left,
  ].map((words) => words.filter((word) => word !== dealt.at(-1)))
  const reliefs = isStuckOn(state, dealt.at(-1))
    ? groups.map((words) => words.filter((word) => !missed.has(word)))
    : []
  return pick([...reliefs, ...groups].find((words) => words.length > 0) ?? left, random)
}

export function afterDealing({ dealt, waiting }: Deck, word: string): Deck {
  const toBack = (words: string[]): string[] => [...words.filter((own) => own !== word), word]
  return { dealt: toBack(dealt), waiting: toBack(waiting) }
}
