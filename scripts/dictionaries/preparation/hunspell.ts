import { readFileSync } from 'node:fs'
import { loadModule } from 'hunspell-asm'
import { packageFile } from '../recipe'
import type { Vocabulary } from './vocabulary'

/** A line of the affix file: a headword with this flag may swap one ending for another. */
const SUFFIX_RULE = /^SFX +(\S+) +(\S+) +([^\s/]+)/gm
const ENTRY = /^([^\s/]+)(?:\/(\S+))?/gm

export async function readHunspell(name: string): Promise<Vocabulary> {
  const affixes = readFileSync(packageFile(`${name}/index.aff`))
  const entries = readFileSync(packageFile(`${name}/index.dic`))
  const factory = await loadModule()
  const hunspell = factory.create(factory.mountBuffer(affixes), factory.mountBuffer(entries))

  const flags = new Map<string, string>()
  for (const [, word = '', own = ''] of entries.toString().matchAll(ENTRY)) {
    flags.set(word, (flags.get(word) ?? '') + own)
  }
  // This build of Hunspell gives no stems, so the suffix rules are undone here.
  const rules = new Map<string, Map<string, string[]>>()
  for (const [, flag = '', ...endings] of affixes.toString().matchAll(SUFFIX_RULE)) {
    const [dropped = '', added = ''] = endings.map((ending) => (ending === '0' ? '' : ending))
    const ways = rules.get(added) ?? new Map<string, string[]>()
    rules.set(added, ways.set(dropped, [...new Set([...(ways.get(dropped) ?? []), flag])]))
  }

  return {
    headwords: new Set(flags.keys()),
    spellingOf: (word) => (hunspell.spell(word) ? word : undefined),
    stemsOf(word) {
      const stems = []
      for (let cut = 1; cut <= word.length; cut++) {
        for (const [dropped, needed] of rules.get(word.slice(cut)) ?? []) {
          const stem = word.slice(0, cut) + dropped
          const own = flags.get(stem)
          if (own && needed.some((flag) => own.includes(flag))) stems.push(stem)
        }
      }
      return stems
    },
  }
}
