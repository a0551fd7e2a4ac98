// Rewrites each language's evil-lives.json. Run it after changing a secrets.tsv:
// npm run evil-lives
import { writeFileSync } from 'node:fs'
import { EVIL_LENGTHS, livesNeeded, SPARE_LIVES } from './dictionaries/evil-lives'
import { lexiconFromDisk } from './dictionaries/from-disk'
import { languageFile, RECIPE_LANGUAGES } from './dictionaries/recipe'

for (const language of RECIPE_LANGUAGES) {
  const lexicon = await lexiconFromDisk(language)
  const lives = Object.fromEntries(
    EVIL_LENGTHS.map((length) => [length, livesNeeded(lexicon, length) + SPARE_LIVES]),
  )
  writeFileSync(languageFile(language, 'evil-lives.json'), `${JSON.stringify(lives, null, 2)}\n`)
  const pools = EVIL_LENGTHS.map((length) => lexicon.secretIndex(length).words.length)
  console.log(`${language}: ${Object.values(lives).join(', ')} lives for ${pools.join(', ')} words`)
}
