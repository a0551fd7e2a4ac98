import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import type { Plugin } from 'vite'
import { ALPHABETS } from '../../src/main/engine/words/alphabet/alphabets.ts'
import { childPictures } from './child-pictures.ts'

const PACKAGE = 'node_modules/cldr-annotations-full'
const INDEX = 'virtual:picture-names'
// The ids name the package, because the notices are made from the ids in the bundle.
const PREFIX = `\0${PACKAGE}/pictures-`

/** Keywords treble a language's size, so only those with built-in words have them. */
const hasKeywords = (code: string): boolean => existsSync(`src/main/languages/${code}/categories`)

function fileOf(code: string): string {
  return path.join(PACKAGE, 'annotations', code === 'nb' ? 'no' : code, 'annotations.json')
}

type Annotations = Record<string, { tts?: string[]; default?: string[] } | undefined>

function namesIn(code: string, pictures: ReturnType<typeof childPictures>): string[][] {
  const names: Annotations =
    JSON.parse(readFileSync(fileOf(code), 'utf8')).annotations.annotations ?? {}
  return [...pictures].flatMap(([picture, { emoji }]) => {
    const { tts: [name] = [], default: keywords = [] } = names[emoji.replaceAll('\ufe0f', '')] ?? {}
    const others = hasKeywords(code) ? keywords.filter((keyword) => keyword !== name) : []
    return name ? [[picture, name, ...others]] : []
  })
}

/** Makes `virtual:picture-names`: for each language, a loader of what the pictures are called. */
export function pictureNames(): Plugin {
  let pictures: ReturnType<typeof childPictures> | undefined
  return {
    name: 'picture-names',
    resolveId: (id) => (id.startsWith(INDEX) ? PREFIX + id.slice(INDEX.length + 1) : null),
    load(id) {
      if (!id.startsWith(PREFIX)) return null
      const code = id.slice(PREFIX.length)
      if (code)
        return `export default ${JSON.stringify(namesIn(code, (pictures ??= childPictures())))}`
      const loaders = ALPHABETS.filter((each) => existsSync(fileOf(each.code))).map(
        (each) => `'${each.code}': () => import('${INDEX}/${each.code}')`,
      )
      return `export default { ${loaders.join(', ')} }`
    },
  }
}
