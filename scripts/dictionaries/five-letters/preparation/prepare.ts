import { existsSync, readFileSync } from 'node:fs'
import { WORD_LENGTH } from '#contract/five'
import { alphabetOf } from '../../../../src/main/engine/words/alphabet/alphabets'
import { writtenOut } from '../../../../src/main/engine/words/alphabet/whole-word'
import type { PreparedFiveLetters } from '../../../../src/main/languages/dictionary/five-letters-prepared'
import { asKeys } from '../../../../src/main/languages/dictionary/prepared'
import { readSecrets } from '../../../../src/main/languages/dictionary/secrets'
import { packFromDisk } from '../../../packs'
import {
  countUses,
  familiarity,
  INFLECTED_SHARE,
  readList,
  usesByRank,
  wholeWeight,
} from '../../preparation/frequencies'
import { languageFile, readBarred, readRecipe } from '../../recipe'
import { readForms } from './forms'

/** A word that was read as familiar is at least this familiar, however seldom films use it. */
const LEAST_IF_READ = 0.2
/** The frequent words were all read, so one that was passed over is likely a name or an oddity. */
const UNREAD_SHARE = 1 / 4

interface Entry {
  spelling: string
  weight: number
}

function likeliestFirst(a: Entry, b: Entry): number {
  return b.weight - a.weight || (a.spelling < b.spelling ? -1 : 1)
}

function textOf(language: string, name: string): string {
  const file = languageFile(language, name)
  return existsSync(file) ? readFileSync(file, 'utf8') : ''
}

/** SUBTLEXus gives each word with its count, and the other lists give only the word. */
function readRanking(name: string): string[] {
  const entries: (string | { word: string })[] = readList(name)
  return entries.map((entry) => (typeof entry === 'string' ? entry : entry.word))
}

export async function prepareFiveLetters(language: string): Promise<PreparedFiveLetters> {
  const recipe = readRecipe(language)
  const alphabet = alphabetOf(language)
  const listed = (name: string): string[] => textOf(language, name).match(/\S+/g) ?? []
  const { vocabulary, candidates } = await readForms(recipe)
  const { headwords, spellingOf, stemsOf } = vocabulary
  // A stem gets no credit for its forms here: Italian "ora" would make "orare" an everyday word.
  const uses = countUses(usesByRank(recipe.frequencies.map(readRanking)), () => [])

  const secrets = readSecrets(textOf(language, 'secrets.tsv')).filter(
    ({ word }) => word.length === WORD_LENGTH,
  )
  const baseForms = new Set(secrets.map(({ word }) => word))
  const showable = new Set([...baseForms, ...listed('five-letters/shown.txt')])
  function weigh(spelling: string): Entry {
    const word = spelling.toLowerCase()
    const used = familiarity(uses.get(word))
    const familiar = showable.has(spelling) ? Math.max(used, LEAST_IF_READ) : used * UNREAD_SHARE
    const isBaseForm = baseForms.has(spelling) || headwords.has(word)
    return { spelling, weight: wholeWeight(familiar * (isBaseForm ? 1 : INFLECTED_SHARE)) }
  }

  const barred = readBarred(language)
  const barredKeys = new Set([...barred].map((word) => asKeys(word, alphabet)))
  const isFormOfBarred = (word: string): boolean => {
    const stems = headwords.has(word) ? [word] : stemsOf(word)
    return stems.length > 0 && stems.every((stem) => barred.has(stem))
  }
  const others = [
    ...[...candidates].flatMap((word) =>
      word.length > WORD_LENGTH || isFormOfBarred(word) ? [] : (spellingOf(word) ?? []),
    ),
    ...listed('five-letters/added.txt'),
    ...(await packFromDisk(language)).words.map(({ word }) => word),
  ]

  // Of the spellings that share their keys, the first stands for all: a read one, or the likeliest.
  const playable = new RegExp(`^[${alphabet.keys}]{${WORD_LENGTH}}$`)
  const entries = new Map<string, Entry>()
  const weighed = [...[...showable].map(weigh), ...others.map(weigh).sort(likeliestFirst)]
  // Many keyboards lack œ and ß, so "coeur" is a try as well as "cœurs".
  const spelledOut = weighed.map(({ spelling }) => ({ spelling: writtenOut(spelling), weight: 1 }))
  for (const entry of [...weighed, ...spelledOut]) {
    const keys = asKeys(entry.spelling, alphabet)
    if (playable.test(keys) && !barredKeys.has(keys) && !entries.has(keys)) entries.set(keys, entry)
  }

  const sorted = [...entries.values()].sort(likeliestFirst)
  const unfit = new Set([
    ...barred,
    ...listed('withheld-words.txt'),
    ...listed('five-letters/withheld.txt'),
  ])
  const isWithheld = (spelling: string): boolean => {
    const word = spelling.toLowerCase()
    return !showable.has(spelling) && [word, ...stemsOf(word)].some((stem) => unfit.has(stem))
  }
  const easy = secrets.filter((secret) => secret.easy)
  return {
    words: sorted.map(({ spelling }) => spelling).join(' '),
    weights: sorted.map(({ weight }) => weight),
    showable: [...showable].join(' '),
    withheld: sorted
      .map(({ spelling }) => spelling)
      .filter(isWithheld)
      .join(' '),
    secrets: [...baseForms].join(' '),
    easySecrets: easy.map(({ word }) => word).join(' '),
  }
}
