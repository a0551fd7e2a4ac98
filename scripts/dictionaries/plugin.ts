import type { Plugin } from 'vite'
import { inputsOf, preparedJson, type Preparation } from './cache.ts'
import { soundAlikes } from './sound-alikes.ts'

const RECIPE = /([^/]+)\/dictionary\.json\?(prepared|five-letters)$/

/**
 * Makes `<language>/dictionary.json?prepared` the dictionary that the recipe describes, and
 * `?five-letters` its words of five letters.
 */
function prepared(): Plugin {
  return {
    name: 'dictionaries',
    enforce: 'pre',
    load: {
      filter: { id: RECIPE },
      async handler(id) {
        const [, language = '', query] = RECIPE.exec(id) ?? []
        const preparation = query as Preparation
        for (const input of inputsOf(language, preparation)) this.addWatchFile(input)
        return { code: await preparedJson(language, preparation), moduleType: 'json' }
      },
    },
  }
}

export const dictionaries = (): Plugin[] => [prepared(), soundAlikes()]
