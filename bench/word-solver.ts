// Prints the word solver's win rates and what each dictionary costs. Name languages to run only
// those; English also plays its whole dictionary, which takes minutes.
import { execFileSync } from 'node:child_process'
import path from 'node:path'
import { daleChall } from 'dale-chall'
import { stemmer } from 'stemmer'
import { lexiconFromDisk } from '../scripts/dictionaries/from-disk'
import { RECIPE_LANGUAGES } from '../scripts/dictionaries/recipe'
import { packFromDisk } from '../scripts/packs'
import { seededRandom, shuffled } from '../src/main/engine/random'
import { buildLexicon, keysOf, type Lexicon } from '../src/main/engine/words/solver/lexicon'
import { printTable } from './support/figures'
import { byLetterFrequency, contest } from './support/word-contest'

const FOLDS = 10
/** The solver's constants were chosen on fold 1. */
const HELD_OUT_FOLD = 0

/** Words that no dictionary or weight was made from. */
async function everydayWords(language: string): Promise<string[]> {
  if (language === 'en') return [...new Set(daleChall)].filter((word) => /^[a-z]{3,}$/.test(word))
  const { words } = await packFromDisk(language)
  return words.map(({ word }) => keysOf(word, language)).filter((word) => /^\p{L}{3,}$/u.test(word))
}

async function strengthRow(language: string): Promise<string[]> {
  const lexicon = await lexiconFromDisk(language)
  const words = await everydayWords(language)
  const { games, wins, move } = contest(lexicon, words)
  const target = language === 'en' ? '84%' : '75%'
  return [language, games, wins, target, contest(lexicon, words, byLetterFrequency).wins, move]
}

function costRow(language: string): string[] {
  const script = path.join(import.meta.dirname, 'support/dictionary-cost.ts')
  const output = execFileSync(process.execPath, [
    ...process.execArgv,
    '--expose-gc',
    script,
    language,
  ])
  const { words, ms, megabytes, size } = JSON.parse(output.toString())
  const figures = [`${ms.toFixed(0)} ms`, `${megabytes.toFixed(1)} MB`, `${size.toFixed(2)} MB`]
  return [language, words.toLocaleString('en'), ...figures]
}

/** The shipped openings were searched with every word in view, so this lexicon goes without. */
function withFamiliesHeldOut(lexicon: Lexicon): { trained: Lexicon; unseen: string[] } {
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

function englishRows(lexicon: Lexicon): string[][] {
  const uniform = buildLexicon({ ...lexicon, weightOf: () => 1, unknownChance: 0, openings: {} })
  const { trained, unseen } = withFamiliesHeldOut(lexicon)
  const all = contest(uniform, lexicon.words)
  const unknown = contest(trained, unseen)
  return [
    ['Every dictionary word, uniform prior', all.games, all.wins, '94.19%', all.move],
    ['Unknown words', unknown.games, unknown.wins, '65.05%', unknown.move],
  ]
}

const languages = process.argv.length > 2 ? process.argv.slice(2) : RECIPE_LANGUAGES
const MOVE = 'Move, p99 (50 ms)'
printTable([
  ['Dictionary', 'Words', 'Load (300 ms)', 'Memory (40 MB)', 'File'],
  ...languages.map(costRow),
])
const strengths = []
for (const language of languages) strengths.push(await strengthRow(language))
console.log()
printTable([
  ['Everyday words', 'Games', 'Won', 'Target', 'By letter frequency', MOVE],
  ...strengths,
])
if (languages.includes('en')) {
  console.log()
  printTable([
    ['English', 'Games', 'Won', 'Target', MOVE],
    ...englishRows(await lexiconFromDisk('en')),
  ])
}
