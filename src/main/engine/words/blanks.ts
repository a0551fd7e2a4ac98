import { BLANK } from '#contract/progress'
import { withoutStressMarks } from '#contract/spellings'

const PART_OF_A_WORD = /[\p{L}\p{M}\d]/u
/** A word this long shows through even in a longer one, as "jump" does in "jumping". */
const TELLING_LENGTH = 4

/** Only İ is longer in lower case, which would move every place after it. */
function searchable(text: string): string {
  return text.replaceAll('İ', 'i').replaceAll('’', "'").toLowerCase().replaceAll('ё', 'е')
}

/** A pattern for each word would take seconds in a long list. */
export function blankWord(text: string, word: string, isStem = false): string {
  const sought = searchable(word)
  let [blanked, at] = ['', 0]
  for (const { length } of searchable(text).split(sought).slice(0, -1)) {
    const [start, end] = [at + length, at + length + sought.length]
    const isPart = PART_OF_A_WORD.test(text.charAt(start - 1) + (isStem ? '' : text.charAt(end)))
    blanked += isPart ? text.slice(at, end) : text.slice(at, start) + BLANK
    at = end
  }
  return blanked + text.slice(at)
}

/** A clue as it may be shown while its word is sought. Teachers write sentences with the word in them. */
export function withBlanks(clue: string, ...spellings: string[]): string {
  return spellings
    .toSorted((a, b) => b.length - a.length)
    .reduce(
      (text, word) => blankWord(text, word, word.length >= TELLING_LENGTH),
      withoutStressMarks(clue.normalize('NFC')),
    )
    .replace(/_{2,}/g, BLANK)
}
