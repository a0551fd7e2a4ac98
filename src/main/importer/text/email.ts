import type { Entry } from '../reading'
import { isSentence } from '../table/rows'

const GREETING =
  /^((hi|dear) .{1,40}|(hi|hello|hey|good (morning|afternoon|evening))\b.{0,40}[,!])$/i
const MAIL_HEADER = /^(from|to|cc|sent|date|subject): /i
const SIGN_OFF =
  /^\s*((many )?thanks|thank you|((kind|best|warm) )?(regards|wishes)|best|cheers|(yours )?sincerely|sent from my \w+)[,.!]?\s*$/i
const LAST_LINES = 8
const LONGEST_EMAIL = 20_000

/**
 * Sets aside the greeting, the sentences and the signature of a pasted email.
 * Their lines are left empty, so that the others keep their numbers.
 */
export function separateMessage(text: string): { list: string; message: Entry[] } {
  if (text.length > LONGEST_EMAIL) return { list: text, message: [] }
  const lines = text.split('\n')
  const opening = lines.findIndex((line) => line.trim() !== '' && !MAIL_HEADER.test(line))
  const hasHeaders = lines.slice(0, opening).filter((line) => MAIL_HEADER.test(line)).length > 1
  const hasGreeting = isGreeting(lines, opening)
  if (!hasHeaders && !hasGreeting) return { list: text, message: [] }

  const signOff = lines.findIndex(
    (line, index) => index >= lines.length - LAST_LINES && SIGN_OFF.test(line),
  )
  const message: Entry[] = []
  const list = lines.map((line, index) => {
    const isOutside = index < opening + Number(hasGreeting) || (signOff >= 0 && index >= signOff)
    if (line.trim() === '' || !(isOutside || isSentence(line))) return line
    message.push({ line: index + 1, text: line, reason: 'This looks like part of an email.' })
    return ''
  })
  return { list: list.join('\n'), message }
}

/** "Hello!" may also be the first in a list of phrases, but then no gap follows it. */
function isGreeting(lines: string[], index: number): boolean {
  const [line = '', next = ''] = lines.slice(index, index + 2).map((text) => text.trim())
  return GREETING.test(line) && (line.endsWith(',') || next === '' || next.endsWith(':'))
}
