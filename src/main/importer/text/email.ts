import { message } from '#catalogue/message'
import { isSentence, type Row } from '../table/rows'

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
export function separateMessage(text: string): { list: string; email: Row[] } {
  if (text.length > LONGEST_EMAIL) return { list: text, email: [] }
  const lines = text.split('\n')
  const opening = lines.findIndex((line) => line.trim() !== '' && !MAIL_HEADER.test(line))
  const hasHeaders = lines.slice(0, opening).filter((line) => MAIL_HEADER.test(line)).length > 1
  const hasGreeting = isGreeting(lines, opening)
  if (!hasHeaders && !hasGreeting) return { list: text, email: [] }

  const signOff = lines.findIndex(
    (line, index) => index >= lines.length - LAST_LINES && SIGN_OFF.test(line),
  )
  const email: Row[] = []
  const list = lines.map((line, index) => {
    const isOutside = index < opening + Number(hasGreeting) || (signOff >= 0 && index >= signOff)
    if (line.trim() === '' || !(isOutside || isSentence(line))) return line
    email.push({ line: index + 1, cells: [line], reason: message('reader.skip.email') })
    return ''
  })
  return { list: list.join('\n'), email }
}

/** "Hello!" may also be the first in a list of phrases, but then no gap follows it. */
function isGreeting(lines: string[], index: number): boolean {
  const [line = '', next = ''] = lines.slice(index, index + 2).map((text) => text.trim())
  return GREETING.test(line) && (line.endsWith(',') || next === '' || next.endsWith(':'))
}
