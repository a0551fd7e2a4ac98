import type { Plugin } from 'vite'
import { childPictures, PICTURE_PACKAGE } from './child-pictures.ts'

const NAME = 'virtual:pictures'
// The id names the package, because the notices are made from the ids in the bundle.
const MODULE_ID = `\0node_modules/${PICTURE_PACKAGE}/pictures`

type Drawing = [name: string, svg: string]

function indexModule(all: Drawing[]): string {
  const initials = new Set(all.map(([name]) => name.charAt(0)))
  const shelves = [...initials].map((each) => `['${each}', () => import('${NAME}-${each}')]`)
  return `const shelves = new Map([${shelves.join()}])
    export default async (name) => (await shelves.get(name[0])?.())?.default.get(name)`
}

function shelfModule(all: Drawing[], initial: string): string {
  return `export default new Map(${JSON.stringify(all.filter(([name]) => name[0] === initial))})`
}

/** Makes `virtual:pictures`. All are 2 MB, so those with one initial are loaded together. */
export function pictures(): Plugin {
  let all: Drawing[] | undefined
  return {
    name: 'pictures',
    resolveId: (id) => (id.startsWith(NAME) ? id.replace(NAME, MODULE_ID) : null),
    load(id) {
      if (!id.startsWith(MODULE_ID)) return null
      all ??= [...childPictures()].map(([name, { svg }]) => [name, svg])
      return id === MODULE_ID ? indexModule(all) : shelfModule(all, id.slice(-1))
    },
  }
}
