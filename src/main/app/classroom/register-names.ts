import { GROUP_LENGTH } from '#contract/class'
import { NAME_LENGTH } from '#contract/players'
import { oneLine } from '../../engine/core/names'

export function groupFrom(text = ''): string | undefined {
  return [...oneLine(text)].slice(0, GROUP_LENGTH).join('') || undefined
}

/** Later words become initials until it fits. The second of one name is numbered. */
export function shownName(full: string, number: number): string {
  const suffix = number > 1 ? ` (${number})` : ''
  const room = NAME_LENGTH - suffix.length
  const words = full.split(' ', room)
  for (let at = words.length - 1; at > 0 && [...words.join(' ')].length > room; at--) {
    words[at] = `${[...(words[at] ?? '')][0]}.`
  }
  return [...words.join(' ')].slice(0, room).join('').trim() + suffix
}
