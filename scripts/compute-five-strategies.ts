// Rewrites the computer's first two tries at five letters, in about three minutes. Run it after
// changing the secrets or the search: npm run five-strategies [-- LANGUAGE...]
import { writeFileSync } from 'node:fs'
import { format } from 'prettier'
import { TRIES } from '#contract/five'
import { Search } from '../src/main/engine/deduction/search'
import { opening, split, type Position } from '../src/main/engine/deduction/space'
import { Dictionary } from '../src/main/engine/five/dictionary'
import { averageOf, spreadOver } from '../src/main/engine/five/self-play'
import { nextQuestion } from '../src/main/engine/five/solver'
import { keysOf } from '../src/main/engine/words/alphabet/spelling'
import type { FiveStrategy } from '../src/main/engine/words/five-letter-words'
import { fiveLettersFromDisk } from './dictionaries/five-letters/from-disk'
import { languageFile, RECIPE_LANGUAGES } from './dictionaries/recipe'

/** How many tries to follow after none, one and more have been made. */
const WIDTHS = [24, 16, 6]

function firstTwoTries(dictionary: Dictionary): Omit<FiveStrategy, 'spread'> {
  const secrets = dictionary.all.filter((word) => dictionary.secrets.has(word))
  const space = dictionary.spaceOf(secrets, dictionary.showable)
  const start = opening(space)
  const search = new Search(space, start.pile, {
    tries: TRIES,
    width: ({ asked }) => WIDTHS[Math.min(asked.length, WIDTHS.length - 1)] ?? 1,
  })
  function best(position: Position): number {
    const choice = search.best(position)
    if (!choice) throw new Error(`No strategy keeps within ${TRIES} tries.`)
    return choice.guess
  }
  const wordOf = (guess: number): string => dictionary.keysOf(space.words[guess] as number)
  const first = best(start)
  const second = [...split(space, start.pile, first)]
    .filter(([, pile]) => pile.length > 2)
    .map(([answer, pile]) => [answer, wordOf(best({ pile, asked: [first] }))] as const)
  return { first: wordOf(first), second: Object.fromEntries(second) }
}

const named = process.argv.slice(2)
for (const language of named.length > 0 ? named : RECIPE_LANGUAGES) {
  const words = await fiveLettersFromDisk(language)
  const tries = firstTwoTries(new Dictionary(words))
  const planned = new Dictionary({ ...words, strategy: { ...tries, spread: [] } })
  const spread = spreadOver(words.secrets, (rows) =>
    keysOf(nextQuestion(planned, rows).word ?? '', language),
  )
  const json = await format(JSON.stringify({ ...tries, spread }), { parser: 'json' })
  writeFileSync(languageFile(language, 'five-letters/strategy.json'), json)
  const average = averageOf(spread).toFixed(3)
  console.log(`${language}: ${tries.first}, ${average} on average, ${spread.length - 1} at most`)
}
