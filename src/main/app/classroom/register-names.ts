import { GROUP_LENGTH } from '#contract/class'
import { NAME_LENGTH } from '#contract/players'
import { oneLine } from '../../engine/core/names'

const NUMBERING = /^(\d+[.)]|[-*•])\s*/

export function groupFrom(text = ''): string | undefined {
  return [...oneLine(text)].slice(0, GROUP_LENGTH).join('') || undefined
}

/** Turns "Okafor, Amara" round. Empty if it has no letter. */
export function fullName(name = '', lastName = ''): string {
  const parts = [name, lastName].map((part) => oneLine(part).replace(NUMBERING, ''))
  const full = oneLine(parts.map((part) => part.replace(/^([^,]+),(.*)$/, '$2 $1')).join(' '))
  return /\p{L}/u.test(full) ? full : ''
}

/** Later words become initials until it fits. The second of one name is numbered. */
export function shownName(full: string, number: number): string {
  const suffix = number > 1 ? ` (${number})` : ''
  const room = NAME_LENGTH - suffix.length
  const words = full.split(' ')
  for (let at = words.length - 1; at > 0 && [...words.join(' ')].length > room; at--) {
    words[at] = `${[...(words[at] ?? '')][0]}.`
  }
  return [...words.join(' ')].slice(0, room).join('').trim() + suffix
}
