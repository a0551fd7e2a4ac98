import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import { isFit, type Barred } from '../words/barred'

/** A name as it is kept: composed, with single spaces and no control characters. */
export function oneLine(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
}

export function isSameName(a: string, b: string): boolean {
  return a.normalize().toLowerCase() === b.normalize().toLowerCase()
}

export const UNSIGNED = '???'
const MOST = 3
const CHARACTER = /[\p{L}\p{Nd}]\p{M}*/gu

// ß would otherwise become two letters and push the initials over their limit.
function capitalise(character: string): string {
  const capital = character === 'ß' ? 'ẞ' : character.toUpperCase().normalize('NFC')
  return capital.match(CHARACTER)?.length === 1 ? capital : character
}

export function readInitials(typed: string): Result<string> {
  const tidy = typed.normalize('NFC').trim()
  const characters = tidy.match(CHARACTER) ?? []
  if (characters.join('') !== tidy) return refuse('bad-initials', message('initials.odd'))
  if (characters.length === 0 || characters.length > MOST || tidy.length > 24) {
    return refuse('bad-initials', message('initials.length', { most: MOST }))
  }
  return ok(characters.map(capitalise).join(''))
}

/** "Ada Lovelace" gives AL, and "Ada" gives ADA. Three letters that spell something become two. */
export function initialsOf(name: string, barred: Barred): string {
  const words = name.split(/[\s.-]+/).flatMap((word) => word.match(CHARACTER)?.[0] ?? [])
  const characters = words.length > 1 ? words : (name.match(CHARACTER) ?? [])
  const first = characters.slice(0, MOST).map(capitalise)
  while (!isFit(first, barred)) first.pop()
  return first.join('') || UNSIGNED
}
