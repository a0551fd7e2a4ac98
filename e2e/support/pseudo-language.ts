// A made-up translation, accented and 40% longer, in a build that only tests use.
import { cpSync } from 'node:fs'
import path from 'node:path'
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser'
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js'
import { resolveConfig } from 'electron-vite'
import { build, mergeConfig, type Plugin } from 'vite'
import { ENGLISH } from '#catalogue/english'
import { PROJECT } from './launch'

/** Greek, so that a date or a list that `Intl` wrote has no Latin letters either. */
export const PSEUDO_LOCALE = 'el'

const GROWTH = 0.4
const PLAIN = 'aeiouycnAEIOUYCN'
const ACCENTED = 'áéîöüýçñÅÉÎÖÜÝÇÑ'

/** Draws vowels out, so that single words grow as well as sentences. */
function stretched(text: string): string {
  let owed = 0
  const letters = [...text].map((letter) => {
    owed += GROWTH
    const extra = /[aeiouy]/i.test(letter) ? Math.round(owed) : 0
    owed -= extra
    return (ACCENTED[PLAIN.indexOf(letter)] ?? letter).repeat(1 + extra)
  })
  return letters.join('')
}

function translate(elements: MessageFormatElement[]): void {
  for (const element of elements) {
    if (element.type === TYPE.literal) element.value = stretched(element.value)
    else if (element.type === TYPE.tag) translate(element.children)
    else if ('options' in element) Object.values(element.options).forEach((o) => translate(o.value))
  }
}

/** The marks at each end tell what came from the catalogue. */
function pseudoMessage(english: string): string {
  const elements = parse(english)
  translate(elements)
  return `«${printAST(elements)}»`
}

function oneMoreTranslation(): Plugin {
  const messages = Object.entries(ENGLISH).map(([id, english]) => [id, pseudoMessage(english)])
  const file = `'./${PSEUDO_LOCALE}/messages/all.json': async () => (${JSON.stringify(Object.fromEntries(messages))})`
  return {
    name: 'pseudo-language',
    enforce: 'pre',
    transform: (code, id) =>
      id.endsWith('/languages/catalogues.ts')
        ? code.replace(/import\.meta\.glob.*\)/, (others) => `{ ...${others}, ${file} }`)
        : undefined,
  }
}

/** Copies the built app into a folder, with a main process that also speaks the pseudo-language. */
export async function buildPseudoApp(folder: string): Promise<void> {
  for (const name of ['package.json', 'out']) {
    cpSync(path.join(PROJECT, name), path.join(folder, name), { recursive: true })
  }
  const { config } = await resolveConfig({ logLevel: 'error' }, 'build', 'production')
  const outDir = path.join(folder, 'out/main')
  const changes = { plugins: [oneMoreTranslation()], build: { outDir, emptyOutDir: true } }
  await build(mergeConfig(config.main, changes))
}
