import { readFileSync } from 'node:fs'
import { packageFile, readRecipe, RECIPE_LANGUAGES } from '../dictionaries/recipe'
import { licenceTexts, tidy, type Licence } from './licence'

const CHANGES =
  'Guesswork holds a changed form of this data: a selection of its words, spelled by their keys and weighted. That selection stays under the same terms.'

/** The dictionaries reach the build already prepared, so the bundler never sees their packages. */
export function dictionaryLicences(): Licence[] {
  const notices = RECIPE_LANGUAGES.flatMap((code) => Object.entries(readRecipe(code).notices))
  return notices.map(([name, { credit, files = [] }]) => {
    const own = files.map((file) => tidy(readFileSync(packageFile(`${name}/${file}`), 'utf8')))
    const texts = [credit ?? [], CHANGES, licenceTexts(name, packageFile(name)), own]
    return { name, text: texts.flat().join('\n\n') }
  })
}
