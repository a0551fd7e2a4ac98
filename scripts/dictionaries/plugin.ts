import type { Plugin } from 'vite'
import { inputsOf, preparedJson } from './cache.ts'
import { soundAlikes } from './sound-alikes.ts'

const RECIPE = /([^/]+)\/dictionary\.json\?prepared$/

/** Makes `<language>/dictionary.json?prepared` the dictionary that the recipe describes. */
function prepared(): Plugin {
  return {
    name: 'dictionaries',
    enforce: 'pre',
    load: {
      filter: { id: RECIPE },
      async handler(id) {
        const language = RECIPE.exec(id)?.[1] ?? ''
        for (const input of inputsOf(language)) this.addWatchFile(input)
        return { code: await preparedJson(language), moduleType: 'json' }
      },
    },
  }
}

export const dictionaries = (): Plugin[] => [prepared(), soundAlikes()]
