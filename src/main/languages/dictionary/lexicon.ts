import type { Lexicon } from '../../engine/words/solver/lexicon'
import { lexiconOfPrepared, type Prepared } from './prepared'

// scripts/dictionaries/plugin.ts answers "?prepared" with the dictionary that a recipe describes.
const DICTIONARIES = import.meta.glob<Prepared>('../*/dictionary.json', {
  query: '?prepared',
  import: 'default',
})
const SECRETS = import.meta.glob<string>('../*/secrets.tsv', { query: '?raw', import: 'default' })
const OPENINGS = import.meta.glob<{ letters: Lexicon['openings'] }>('../*/openings.json', {
  import: 'default',
})

export async function loadLexicon(language: string): Promise<Lexicon> {
  const prepared = await DICTIONARIES[`../${language}/dictionary.json`]?.()
  const secrets = await SECRETS[`../${language}/secrets.tsv`]?.()
  if (!prepared || !secrets) throw new Error(`There is no dictionary for "${language}".`)
  const openings = await OPENINGS[`../${language}/openings.json`]?.()
  return lexiconOfPrepared(language, prepared, secrets, openings?.letters ?? {})
}
