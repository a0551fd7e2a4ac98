// The words that the solver is measured on. No weight is made from any of them.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { daleChall } from 'dale-chall'
import { stemmer } from 'stemmer'
import { wordsIn } from '../../scripts/dictionaries/preparation/english/plain-words'
import { languageFile } from '../../scripts/dictionaries/recipe'
import { packFromDisk } from '../../scripts/packs'
import { seededRandom, shuffled } from '../../src/main/engine/core/random'
import { keysOf } from '../../src/main/engine/words/alphabet/spelling'
import { buildLexicon, type Lexicon } from '../../src/main/engine/words/solver/lexicon'

const FOLDS = 10
/** The solver's constants were chosen on fold 1. */
const HELD_OUT_FOLD = 0

const playable = (words: string[]): string[] =>
  [...new Set(words)].filter((word) => /^\p{L}{3,}$/u.test(word))

/** The test words. Do not choose between designs on these. */
export async function everydayWords(language: string): Promise<string[]> {
  if (language === 'en') return playable(daleChall)
  const { words } = await packFromDisk(language)
  return playable(words.map(({ word }) => keysOf(word, language)))
}

/** The English words to choose between designs on: those of the spelling lists and their sentences. */
export function developmentWords(): string[] {
  const folder = languageFile('en', 'spelling')
  const lines = readdirSync(folder).flatMap((name) =>
    readFileSync(join(folder, name), 'utf8').split('\n'),
  )
  return playable(lines.flatMap((line) => line.split('\t', 2).flatMap(wordsIn)))
}

/** The shipped openings were searched with every word in view, so this lexicon goes without. */
export function withFamiliesHeldOut(lexicon: Lexicon): { trained: Lexicon; unseen: string[] } {
  const stems = [...new Set(lexicon.words.map((word) => stemmer(word)))].sort()
  const heldOut = new Set(
    shuffled(stems, seededRandom(1)).filter((_, index) => index % FOLDS === HELD_OUT_FOLD),
  )
  const isUnseen = (word: string): boolean => heldOut.has(stemmer(word))
  const words = lexicon.words.filter((word) => !isUnseen(word))
  return {
    trained: buildLexicon({ ...lexicon, words, openings: {} }),
    unseen: lexicon.words.filter(isUnseen),
  }
}
