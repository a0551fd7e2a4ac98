// Rewrites the word solver's English openings. Run it after changing the dictionary, its weights or the
// search: npm run openings
import { writeFileSync } from 'node:fs'
import { lexiconFromDisk } from './dictionaries/from-disk'
import { collectOpenings, fingerprint, searchOpening } from './dictionaries/opening-book'
import { languageFile } from './dictionaries/recipe'

const lexicon = await lexiconFromDisk('en')
const letters = collectOpenings(lexicon, (knowledge) => searchOpening(lexicon, knowledge))
writeFileSync(
  languageFile('en', 'openings.json'),
  `${JSON.stringify({ fingerprint: fingerprint(lexicon), letters }, null, 2)}\n`,
)
console.log(`Wrote ${Object.keys(letters).length} openings.`)
