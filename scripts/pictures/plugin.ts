import type { Plugin } from 'vite'
import { childPictures, PICTURE_PACKAGE } from './child-pictures.ts'

// The id names the package, because the notices are made from the ids in the bundle.
const MODULE_ID = `\0node_modules/${PICTURE_PACKAGE}/pictures`

/** Makes `virtual:pictures`: the SVG of each picture, by name. */
export function pictures(): Plugin {
  return {
    name: 'pictures',
    resolveId: (id) => (id === 'virtual:pictures' ? MODULE_ID : null),
    load(id) {
      if (id !== MODULE_ID) return null
      const entries = [...childPictures()].map(([name, { svg }]) => [name, svg])
      return `export default new Map(${JSON.stringify(entries)})`
    },
  }
}
