const RIGHT_TO_LEFT =
  /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u

/** These have a sign for each syllable or word: too many for a keyboard that gives nothing away. */
const TOO_MANY_SIGNS =
  /[\p{sc=Han}\p{sc=Hangul}\p{sc=Ethiopic}\p{sc=Yi}\p{sc=Vai}\p{sc=Cherokee}\p{sc=Canadian_Aboriginal}]/u

/** Here a mark is an accent or a reading aid. Elsewhere it is a vowel, or makes another word. */
const OPTIONAL_MARKS = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Arabic}]/u

/** One Chinese name among twenty Russian words does not spoil a list. */
const SPOILING_SHARE = 0.1

/** The way that a word runs, which its first letter decides. */
export function directionOf(word: string): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT.test(/\p{L}/u.exec(word)?.[0] ?? '') ? 'rtl' : 'ltr'
}

export function isLatin(text: string): boolean {
  return /\p{sc=Latin}/u.test(text)
}

export function hasOptionalMarks(letter: string): boolean {
  return OPTIONAL_MARKS.test(letter)
}

/** Whether the words are in a script whose letters can be guessed fairly, one by one. */
export function suitsHangman(words: readonly string[]): boolean {
  return words.filter((word) => TOO_MANY_SIGNS.test(word)).length <= words.length * SPOILING_SHARE
}
