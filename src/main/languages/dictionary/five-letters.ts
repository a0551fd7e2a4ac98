import type { FiveLetterWords, FiveStrategy } from '../../engine/words/five-letter-words'
import { fiveLettersOfPrepared, type PreparedFiveLetters } from './five-letters-prepared'

// scripts/dictionaries/plugin.ts answers "?five-letters".
const DICTIONARIES = import.meta.glob<PreparedFiveLetters>('../*/dictionary.json', {
  query: '?five-letters',
  import: 'default',
})
const DAILIES = import.meta.glob<string>('../*/five-letters/dailies.txt', {
  query: '?raw',
  import: 'default',
})
const STRATEGIES = import.meta.glob<FiveStrategy>('../*/five-letters/strategy.json', {
  import: 'default',
})

export async function loadFiveLetterWords(language: string): Promise<FiveLetterWords> {
  const prepared = await DICTIONARIES[`../${language}/dictionary.json`]?.()
  const dailies = await DAILIES[`../${language}/five-letters/dailies.txt`]?.()
  const strategy = await STRATEGIES[`../${language}/five-letters/strategy.json`]?.()
  if (!prepared || !dailies || !strategy)
    throw new Error(`There are no five-letter words for "${language}".`)
  return fiveLettersOfPrepared(language, prepared, dailies, strategy)
}
