const KANA =
  'あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん'
const SMALL = 'ぁぃぅぇぉっゃゅょゎ'
const OLD_FORMS: Record<string, string> = { ゐ: 'い', ゑ: 'え', ゕ: 'か', ゖ: 'け' }
const FIRST_HIRAGANA = 0x3041
const FIRST_KATAKANA = 0x30a1
const COUNT = 86

/** Unicode puts each small kana just before its full-sized one. */
function plainKana(hiragana: string): string {
  const base = hiragana.normalize('NFD').charCodeAt(0)
  return OLD_FORMS[hiragana] ?? String.fromCharCode(SMALL.includes(hiragana) ? base + 1 : base)
}

const folds = Object.fromEntries(
  Array.from({ length: COUNT }, (_, at) => {
    const hiragana = String.fromCharCode(FIRST_HIRAGANA + at)
    const katakana = String.fromCharCode(FIRST_KATAKANA + at)
    return [hiragana, katakana].map((kana) => [kana, plainKana(hiragana)] as const)
  }).flat(),
)

/** The 46 plain hiragana. Each also reveals its voiced, small and katakana forms. */
export const JAPANESE = {
  code: 'ja',
  name: 'Japanese',
  keys: KANA,
  variants: Object.keys(folds).join(''),
  folds,
}
