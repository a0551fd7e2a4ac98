import { letterIndex, type Letters } from './letters'

const CONTEXT_LETTERS = 4
/** Room for all of English, within 16 bits. Once it is full, new contexts share a shorter one. */
const MAX_CONTEXTS = 50_000
const DISCOUNT = 0.8
/** Forms of one stem repeat its letters, so a count says less than its size suggests. */
const COUNT_POWER = 0.8
/** Always left for the shorter context, so that no spelling is impossible. */
const PRIOR_COUNT = 1
const NO_CONTEXT = 0
const WORD_START = 1

/** A Kneser-Ney letter 5-gram, as a machine whose state is the longest context that it has seen. */
export interface SpellingModel {
  letters: Letters
  start: number
  /** The symbol that follows a word's last letter. */
  wordEnd: number
  /** One number for each context, for sums over them. All zero between uses. */
  scratch: Float64Array
  /** Where the context's entries begin in `chances` and `next`. Add a letter or `wordEnd`. */
  row(context: number): number
  chances: Float32Array
  next: Uint16Array
}

export function learnSpelling(letters: Letters, words: readonly string[]): SpellingModel {
  const wordEnd = letters.keys.length
  const symbols = wordEnd + 1
  // Each row holds counts until it is first asked for, and chances from then on.
  const chances = new Float32Array(MAX_CONTEXTS * symbols)
  const next = new Uint16Array(MAX_CONTEXTS * symbols)
  const shorter = new Uint16Array(MAX_CONTEXTS)
  const lengths = new Uint8Array(MAX_CONTEXTS)
  const smoothed = new Uint8Array(MAX_CONTEXTS)
  lengths[WORD_START] = 1
  let contexts = 2

  function count(context: number, symbol: number): number {
    const cell = context * symbols + symbol
    const seen = chances[cell] ?? 0
    chances[cell] = seen + 1
    if (seen > 0) return next[cell] ?? NO_CONTEXT
    // Kneser-Ney: the shorter context counts only what was new to the longer one.
    const fallback = context === NO_CONTEXT ? NO_CONTEXT : count(shorter[context] ?? 0, symbol)
    const length = lengths[context] ?? 0
    if (length === CONTEXT_LETTERS || symbol === wordEnd || contexts === MAX_CONTEXTS) {
      return (next[cell] = fallback)
    }
    shorter[contexts] = fallback
    lengths[contexts] = length + 1
    return (next[cell] = contexts++)
  }

  function smooth(context: number): void {
    const start = context * symbols
    const fallback = context === NO_CONTEXT ? null : row(shorter[context] ?? 0)
    let kept = 0
    let spared = PRIOR_COUNT
    for (let cell = start; cell < start + symbols; cell++) {
      const seen = chances[cell] ?? 0
      if (seen > 0) {
        const discounted = seen ** COUNT_POWER - DISCOUNT
        chances[cell] = discounted
        kept += discounted
        spared += DISCOUNT
      } else if (fallback !== null) next[cell] = next[fallback + cell - start] ?? NO_CONTEXT
    }
    for (let symbol = 0; symbol < symbols; symbol++) {
      const otherwise = fallback === null ? 1 / symbols : (chances[fallback + symbol] ?? 0)
      chances[start + symbol] =
        ((chances[start + symbol] ?? 0) + spared * otherwise) / (kept + spared)
    }
    smoothed[context] = 1
  }

  function row(context: number): number {
    if (!smoothed[context]) smooth(context)
    return context * symbols
  }

  for (const word of words) {
    let context = WORD_START
    for (let place = 0; place < word.length; place++) {
      const letter = letterIndex(letters, word, place)
      if (letter >= 0) context = count(context, letter)
    }
    count(context, wordEnd)
  }
  return {
    letters,
    start: WORD_START,
    wordEnd,
    scratch: new Float64Array(contexts),
    row,
    chances,
    next,
  }
}
