import { LENDING_ALPHABETS, type Alphabet } from './alphabets'

/** Forms that Unicode does not take apart, with the letter a player would press for them. */
const PLAIN_FORMS: Record<string, string> = {
  ς: 'σ',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ħ: 'h',
  ı: 'i',
  ך: 'כ',
  ם: 'מ',
  ן: 'נ',
  ף: 'פ',
  ץ: 'צ',
}

/** Modifier letters, such as the Hawaiian ʻokina, are left out: they are shown like punctuation. */
const LETTER = /[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]/u

export function hasLetter(text: string): boolean {
  return LETTER.test(text)
}

/**
 * Each character with the marks that sit on it. Intl.Segmenter is slower, and it joins Indic
 * consonants in some versions only, which would change the board of a saved round.
 */
export function graphemes(text: string): string[] {
  return text.match(/.[\p{M}\p{Join_Control}]*/gsu) ?? []
}

export function lowerCase(text: string, language: string): string {
  const dotted = language === 'tr' ? text.replaceAll('I', 'ı') : text
  return dotted.replaceAll('İ', 'i').toLowerCase().normalize('NFC')
}

export function upperCase(letter: string, language: string): string {
  if (language === 'tr' && letter === 'i') return 'İ'
  // Georgian has capitals in Unicode, but not in everyday writing.
  if (/\p{Script=Georgian}/u.test(letter)) return letter
  const upper = letter.toUpperCase().normalize('NFC')
  return graphemes(upper).length === 1 ? upper : letter
}

/** The key that reveals a lower-case grapheme, or null if it is shown from the start. */
export function keyOf(letter: string, alphabet: Alphabet): string | null {
  const [first = ''] = letter
  if (!hasLetter(first)) return null
  if (alphabet.keys.includes(first)) return first
  const plain = plainForm(first)
  const forms = [first, ...withOneMark(first), plain]
  const keyIn = ({ keys, folds }: Alphabet): string | undefined =>
    folds?.[first] ?? forms.find((form) => keys.includes(form)) ?? folds?.[plain]
  // A word in another script follows that script's rules: Й is not И, even in an English list.
  const others = /\p{Script=Latin}/u.test(plain) ? [] : LENDING_ALPHABETS
  return keyIn(alphabet) ?? others.map(keyIn).find(Boolean) ?? plain
}

/** Vietnamese ậ belongs to â: one of its marks makes the letter and the other gives the tone. */
function withOneMark(letter: string): string[] {
  const [base, ...marks] = letter.normalize('NFD')
  return marks.map((mark) => (base + mark).normalize('NFC'))
}

function plainForm(letter: string): string {
  const [base = letter] = letter.normalize('NFKD').toLowerCase()
  return hasLetter(base) ? (PLAIN_FORMS[base] ?? base) : letter
}
