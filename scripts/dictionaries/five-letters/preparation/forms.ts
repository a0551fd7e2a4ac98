import { readdirSync, readFileSync } from 'node:fs'
import { WORD_LENGTH } from '#contract/five'
import { isInflected, stemsOf } from '../../preparation/english/inflection'
import { readTiers } from '../../preparation/english/scowl'
import { readList } from '../../preparation/frequencies'
import { readHunspell } from '../../preparation/hunspell'
import { readTables } from '../../preparation/tables'
import type { Vocabulary } from '../../preparation/vocabulary'
import { packageFile, type Recipe } from '../../recipe'
import { shortForms } from './affixes'

const SHORT_TEXT = new RegExp(`(?<=")\\p{L}{1,${WORD_LENGTH}}(?=")`, 'gu')

/** What a language's packages know, and a way to go through their short words. */
interface Forms {
  vocabulary: Vocabulary
  /** Every form of up to five letters, in lower case, among texts that the vocabulary refuses. */
  candidates: Iterable<string>
}

/** Every size of SCOWL, in every country's spelling. */
function readScowl(name: string): Forms {
  const words = new Set(
    readdirSync(packageFile(name))
      .filter((file) => /-words-\d+\.json$/.test(file))
      .flatMap((file) => readList(`${name}/${file}`))
      .filter((word) => word === word.toLowerCase()),
  )
  const tiers = readTiers()
  return {
    candidates: words,
    vocabulary: {
      headwords: new Set([...words].filter((word) => !isInflected(tiers, word))),
      spellingOf: (word) => (words.has(word) ? word : undefined),
      stemsOf: (word) => stemsOf(tiers, word),
    },
  }
}

export async function readForms({ words }: Recipe): Promise<Forms> {
  if ('scowl' in words) return readScowl(words.scowl)
  if ('hunspell' in words) {
    const candidates = shortForms(words.hunspell, WORD_LENGTH)
    return { candidates, vocabulary: await readHunspell(words.hunspell) }
  }
  const cells = words.tables.flatMap(
    (file) => readFileSync(packageFile(file), 'utf8').match(SHORT_TEXT) ?? [],
  )
  return {
    candidates: new Set(cells.map((cell) => cell.toLowerCase())),
    vocabulary: readTables(words.tables),
  }
}
