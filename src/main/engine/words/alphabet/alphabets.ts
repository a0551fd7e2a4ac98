import { JAPANESE } from './kana'

export interface Alphabet {
  code: string
  name: string
  /** The language's own letters, in its own order. Each is a key. */
  keys: string
  /** Other forms in everyday use, which a key reveals. They help to recognise the language. */
  variants?: string
  /** Variants whose key is not simply the letter without its accent. */
  folds?: Record<string, string>
}

const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz'
const DANO_NORWEGIAN = `${A_TO_Z}æøå`
const SWEDISH = `${A_TO_Z}åäö`
const SPANISH = 'abcdefghijklmnñopqrstuvwxyz'
const CROATIAN = 'abcčćdđefghijklmnopqrsštuvwxyzž'

export const ENGLISH: Alphabet = { code: 'en', name: 'English', keys: A_TO_Z, variants: 'éèëï' }

/** These also lend keys to a word in another language's list. Stored rounds rely on just these. */
export const LENDING_ALPHABETS: readonly Alphabet[] = [
  ENGLISH,
  { code: 'de', name: 'German', keys: `${A_TO_Z}ß`, variants: 'äöüé' },
  { code: 'es', name: 'Spanish', keys: SPANISH, variants: 'áéíóúü' },
  { code: 'fr', name: 'French', keys: `${A_TO_Z}æœ`, variants: 'àâçéèêëîïôùûüÿ' },
  { code: 'pt', name: 'Portuguese', keys: A_TO_Z, variants: 'áàâãçéêíóôõúü' },
  { code: 'it', name: 'Italian', keys: A_TO_Z, variants: 'àèéìòù' },
  { code: 'sv', name: 'Swedish', keys: SWEDISH, variants: 'é' },
  { code: 'da', name: 'Danish', keys: DANO_NORWEGIAN, variants: 'é' },
  { code: 'nb', name: 'Norwegian (Bokmål)', keys: DANO_NORWEGIAN, variants: 'éèòô' },
  { code: 'nn', name: 'Norwegian (Nynorsk)', keys: DANO_NORWEGIAN, variants: 'éèòô' },
  { code: 'fi', name: 'Finnish', keys: SWEDISH },
  { code: 'nl', name: 'Dutch', keys: A_TO_Z, variants: 'éèëïöü' },
  { code: 'nds', name: 'Low German', keys: `${A_TO_Z}ß`, variants: 'äöü' },
  { code: 'ca', name: 'Catalan', keys: A_TO_Z, variants: 'àçèéíïòóúü' },
  { code: 'gl', name: 'Galician', keys: SPANISH, variants: 'áéíóúü' },
  { code: 'eu', name: 'Basque', keys: SPANISH },
  { code: 'ga', name: 'Irish', keys: A_TO_Z, variants: 'áéíóú' },
  { code: 'gd', name: 'Scottish Gaelic', keys: A_TO_Z, variants: 'àèìòù' },
  { code: 'tr', name: 'Turkish', keys: 'abcçdefgğhıijklmnoöpqrsştuüvwxyz', variants: 'âîû' },
  { code: 'pl', name: 'Polish', keys: 'aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż' },
  { code: 'cs', name: 'Czech', keys: 'abcčdefghijklmnopqrřsštuvwxyzž', variants: 'áďéěíňóťúůý' },
  { code: 'sk', name: 'Slovak', keys: 'aäbcčdefghijklmnoôpqrsštuvwxyzž', variants: 'áďéíĺľňóŕťúý' },
  { code: 'sl', name: 'Slovenian', keys: 'abcčdefghijklmnopqrsštuvwxyzž' },
  { code: 'hr', name: 'Croatian', keys: CROATIAN },
  { code: 'sr-Latn', name: 'Serbian (Latin)', keys: CROATIAN },
  {
    code: 'hu',
    name: 'Hungarian',
    keys: 'abcdefghijklmnoöpqrstuüvwxyz',
    variants: 'áéíóőúű',
    folds: { ő: 'ö', ű: 'ü' },
  },
  {
    code: 'ro',
    name: 'Romanian',
    keys: 'aăâbcdefghiîjklmnopqrsștțuvwxyz',
    variants: 'şţ',
    folds: { ş: 'ș', ţ: 'ț' },
  },
  { code: 'et', name: 'Estonian', keys: 'abcdefghijklmnopqrsšzžtuvwõäöüxy' },
  { code: 'lv', name: 'Latvian', keys: 'aābcčdeēfgģhiījkķlļmnņopqrsštuūvwxyzž' },
  { code: 'lt', name: 'Lithuanian', keys: 'aąbcčdeęėfghiįyjklmnopqrsštuųūvwxzž' },
  { code: 'is', name: 'Icelandic', keys: 'aábcdðeéfghiíjklmnoópqrstuúvwxyýzþæö' },
  { code: 'cy', name: 'Welsh', keys: A_TO_Z, variants: 'âêîôûŵŷï' },
  { code: 'id', name: 'Indonesian', keys: A_TO_Z },
  { code: 'la', name: 'Latin', keys: A_TO_Z, variants: 'āēīōū' },
  {
    code: 'vi',
    name: 'Vietnamese',
    keys: 'aăâbcdđeêfghijklmnoôơpqrstuưvwxyz',
    variants: 'àáảãạằắẳẵặầấẩẫậèéẻẽẹềếểễệìíỉĩịòóỏõọồốổỗộờớởỡợùúủũụừứửữựỳýỷỹỵ',
  },
  { code: 'el', name: 'Greek', keys: 'αβγδεζηθικλμνξοπρστυφχψω', variants: 'άέήίόύώϊϋΐΰς' },
  { code: 'ru', name: 'Russian', keys: 'абвгдежзийклмнопрстуфхцчшщъыьэюя', variants: 'ё' },
  { code: 'uk', name: 'Ukrainian', keys: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя' },
  { code: 'bg', name: 'Bulgarian', keys: 'абвгдежзийклмнопрстуфхцчшщъьюя', variants: 'ѝ' },
  { code: 'sr', name: 'Serbian (Cyrillic)', keys: 'абвгдђежзијклљмнњопрстћуфхцчџш' },
  { code: 'mk', name: 'Macedonian', keys: 'абвгдѓежзѕијклљмнњопрстќуфхцчџш' },
  { code: 'be', name: 'Belarusian', keys: 'абвгдеёжзійклмнопрстуўфхцчшыьэюя' },
  { code: 'tg', name: 'Tajik', keys: 'абвгғдеёжзиӣйкқлмнопрстуӯфхҳчҷшъэюя' },
  { code: 'kk', name: 'Kazakh', keys: 'аәбвгғдеёжзийкқлмнңоөпрстуұүфхһцчшщъыіьэюя' },
  { code: 'hy', name: 'Armenian', keys: 'աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքևօֆ' },
  { code: 'ka', name: 'Georgian', keys: 'აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ' },
  { code: 'he', name: 'Hebrew', keys: 'אבגדהוזחטיכלמנסעפצקרשת', variants: 'ךםןףץ' },
  { code: 'ar', name: 'Arabic', keys: 'ءابةتثجحخدذرزسشصضطظعغفقكلمنهوىي', variants: 'آأؤإئ' },
  { code: 'fa', name: 'Persian', keys: 'ءابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی', variants: 'آ' },
  { code: 'hi', name: 'Hindi', keys: 'अआइईउऊऋएऐऑओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह' },
  { code: 'pa', name: 'Punjabi', keys: 'ਉਊਓਅਆਐਔਇਈਏਸਹਕਖਗਘਙਚਛਜਝਞਟਠਡਢਣਤਥਦਧਨਪਫਬਭਮਯਰਲਵੜ' },
]

/** Where several languages fit the same letters, the earlier one is taken. */
export const ALPHABETS: readonly Alphabet[] = [
  ...LENDING_ALPHABETS,
  { code: 'yi', name: 'Yiddish', keys: 'אבגדהוװױזחטיײכלמנסעפצקרשת', variants: 'ךםןףץ' },
  {
    code: 'ur',
    name: 'Urdu',
    keys: 'ابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگلمنںوہھءیے',
    variants: 'آؤئۂۃۓ',
    folds: { ئ: 'ء', ۃ: 'ہ', ه: 'ہ', ي: 'ی', ى: 'ی', ك: 'ک' },
  },
  {
    code: 'ps',
    name: 'Pashto',
    keys: 'ابپتټثجځچڅحخدډذرړزژږسشښصضطظعغفقکګلمنڼوهيېیۍئء',
    variants: 'آۀ',
    folds: { ۀ: 'ه', گ: 'ګ', ك: 'ک', ى: 'ی' },
  },
  JAPANESE,
]

/** An unknown code plays as English, so that a saved list always opens. */
export function alphabetOf(language: string): Alphabet {
  return ALPHABETS.find(({ code }) => code === language) ?? ENGLISH
}
