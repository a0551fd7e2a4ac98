import { readFileSync } from 'node:fs'
import { packageFile } from '../../recipe'

/** A word with this flag may swap `dropped` for `added` at one end, and so gain further flags. */
const RULE = /^(SFX|PFX) +(\S+) +(\S+) +([^\s/]+)(?:\/(\S+))? +(\S+)/gm
const ENTRY = /^(\p{Ll}+)(?:\/(\S+))?(?=\s|$)/gmu
/** Hunspell allows two suffixes and a prefix. */
const MOST_AFFIXES = 3

interface Rule {
  suffix: boolean
  dropped: string
  added: string
  gained: string[]
  condition: RegExp
}

const affixOf = (text: string): string => (text === '0' ? '' : text)

function readRules(text: string, flagsOf: (text?: string) => string[]): Map<string, Rule[]> {
  const rules = new Map<string, Rule[]>()
  for (const [, kind, flag = '', dropped = '', added = '', gained, fits] of text.matchAll(RULE)) {
    const suffix = kind === 'SFX'
    const own = rules.get(flag) ?? []
    rules.set(flag, own)
    own.push({
      suffix,
      dropped: affixOf(dropped),
      added: affixOf(added),
      gained: flagsOf(gained),
      condition: new RegExp(suffix ? `${fits}$` : `^${fits}`),
    })
  }
  return rules
}

/**
 * The forms of a Hunspell dictionary's words that have at most `longest` letters, names left out.
 * The finer rules on combining affixes are ignored, so Hunspell itself has to confirm each form.
 */
export function shortForms(name: string, longest: number): Set<string> {
  const affixes = readFileSync(packageFile(`${name}/index.aff`), 'utf8')
  const flag = /^FLAG long/m.test(affixes) ? /../gu : /./gu
  const flagsOf = (text = ''): string[] => text.match(flag) ?? []
  const rules = readRules(affixes, flagsOf)
  const forms = new Set<string>()

  function expand(word: string, flags: string[], affixesLeft: number): void {
    if (word.length <= longest) forms.add(word)
    if (affixesLeft === 0) return
    for (const own of flags) {
      for (const { suffix, dropped, added, gained, condition } of rules.get(own) ?? []) {
        const kept = word.length - dropped.length
        if (kept + added.length > longest || !condition.test(word)) continue
        if (suffix) expand(word.slice(0, kept) + added, gained, affixesLeft - 1)
        else expand(added + word.slice(dropped.length), flags, affixesLeft - 1)
      }
    }
  }

  const entries = readFileSync(packageFile(`${name}/index.dic`), 'utf8')
  for (const [, word = '', flags] of entries.matchAll(ENTRY)) {
    expand(word, flagsOf(flags), MOST_AFFIXES)
  }
  return forms
}
