import type { Knowledge } from '../../../words/solver/knowledge'
import { askedLetters } from '../../../words/solver/letters'
import type { Lexicon } from '../../../words/solver/lexicon'
import { spellingOdds } from '../../../words/solver/spelling-odds'
import { hitCounts, type Candidates } from '../../../words/solver/word-index'

/** This many candidates show what unknown words look like better than the spelling model does. */
const AMPLE_CANDIDATES = 100
/** With fewer, the spelling model counts for as much as this many of them. */
const MODEL_VOTES = 40

/** For each letter, the weight of the words outside the dictionary that fit but lack it. */
export function unknownMisses(
  lexicon: Lexicon,
  knowledge: Knowledge,
  candidates: Candidates,
): number[] {
  const { letters, unknownChance } = lexicon
  const count = candidates.length
  if (unknownChance === 0 && count > 0) return letters.keys.map(() => 0)

  const wordIndex = lexicon.index(knowledge.pattern.length)
  const asked = askedLetters(letters, knowledge)
  const holders = hitCounts(wordIndex, candidates, asked)
  const weightEach = (wordIndex.meanWeight * unknownChance) / (1 - unknownChance)
  if (count >= AMPLE_CANDIDATES) return holders.map((held) => (count - held) * weightEach)

  const odds = spellingOdds(lexicon.spelling(), knowledge.pattern, asked)
  // With no candidate to weigh them against, any scale will do.
  const weight = count === 0 ? 1 : odds.fit * lexicon.words.length * weightEach
  return odds.hits.map((hit, letter) => {
    const votes = hit * MODEL_VOTES + (holders[letter] ?? 0)
    return weight * (1 - votes / (MODEL_VOTES + count))
  })
}
