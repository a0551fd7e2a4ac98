// Rewrites the word solver's openings. Run it after changing the dictionary, its weights or the
// search: npx tsx scripts/compute-openings.ts
import { writeFileSync } from 'node:fs'
import { loadLexicon } from '../src/main/languages/dictionary/lexicon'
import {
  collectOpenings,
  fingerprint,
  searchOpening,
} from '../src/main/languages/dictionary/opening-book'

const lexicon = await loadLexicon('en')
const letters = collectOpenings(lexicon, (knowledge) => searchOpening(lexicon, knowledge))
writeFileSync(
  new URL('../src/main/languages/dictionary/openings.json', import.meta.url),
  `${JSON.stringify({ fingerprint: fingerprint(lexicon), letters }, null, 2)}\n`,
)
console.log(`Wrote ${Object.keys(letters).length} openings.`)
