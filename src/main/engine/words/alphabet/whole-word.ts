import { hasOptionalMarks } from './scripts'
import { spell } from './spelling'

/** Letters that are also written as two, as on a keyboard that lacks them. */
const LIGATURES = Object.entries({ ß: 'ss', æ: 'ae', œ: 'oe', װ: 'וו', ױ: 'וי', ײ: 'יי' })

/** What has to be right in a whole word: its keys, and the marks that are more than accents. */
export function essentialLetters(word: string, language: string): string {
  return spell(word, language)
    .map(({ key, letter }) => {
      if (key === null) return ''
      return hasOptionalMarks(letter) ? key : letter.replace(/\p{Join_Control}/gu, '')
    })
    .join('')
}

export function writtenOut(letters: string): string {
  return LIGATURES.reduce((text, [one, two]) => text.replaceAll(one, two), letters)
}

/** STRASSE is Straße, and eleve is élève, but कुतुब is not किताब. */
export function isSameWord(typed: string, word: string, language: string): boolean {
  return (
    writtenOut(essentialLetters(typed, language)) === writtenOut(essentialLetters(word, language))
  )
}

/** Whether some way of writing these keys fills that many blanks. It never looks at the secret. */
export function canFill(typed: readonly string[], blanks: number, keyboard: string[]): boolean {
  const longest = writtenOut(typed.join(''))
  const shortest = LIGATURES.filter(([one]) => keyboard.includes(one)).reduce(
    (text, [one, two]) => text.replaceAll(two, one),
    longest,
  )
  return [...shortest].length <= blanks && blanks <= [...longest].length
}
