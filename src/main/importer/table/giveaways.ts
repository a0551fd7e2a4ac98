import { hasLetter } from '../../engine/words/alphabet/letters'
import { blankWord } from '../../engine/words/blanks'
import { offering, type Settle } from '../doubts'
import type { Entry } from './rows'

/** The back of a flash card often repeats its front, and then begins afresh. */
const FRESH_START = /^\s*([-–—:=]\s+|\n|(?=\p{Lu}))/u

/** A clue that spells its word out leaves nothing to guess. */
export function hideGiveaways(entries: Entry[], settle: Settle): Entry[] {
  const hidden = entries.map((entry) => {
    const clue = entry.clue && withoutWord(entry.clue, entry.text.trim().toLowerCase())
    return clue === entry.clue ? entry : { ...entry, clue }
  })
  if (hidden.every((entry, at) => entry === entries[at])) return entries
  const offer = offering('reader.giveaways', ['hide', 'keep'])
  return settle({ id: 'giveaways', guess: 'hide', ...offer }) === 'hide' ? hidden : entries
}

function withoutWord(clue: string, word: string): string {
  if (word.length < 2 || !clue.toLowerCase().includes(word)) return clue
  const rest = clue.trimStart().slice(word.length)
  const isEcho = clue.trimStart().toLowerCase().startsWith(word) && FRESH_START.test(rest)
  const text = isEcho ? rest.replace(FRESH_START, '') : clue
  const gapped = blankWord(text, word)
  return hasLetter(gapped) ? gapped : ''
}
