import { LANGUAGES } from '../../engine/words/alphabet/languages'
import { countWords, filledCells, type Row } from './rows'

export type Role = 'word' | 'clue' | 'language' | 'other'

const names = (list: string): RegExp => new RegExp(`^(${list.trim().split(/\s+/).join('|')})s?$`)

/** Column headings, in lower case and without spaces or punctuation. */
const WORD = names(`
  (spelling|vocab|vocabulary|key|target|secret|new|sight|the)?word word(list|orphrase) term spelling
  vocab vocabulary phrase mot wort wörter begriff vokabel palabra palavra parola parole woord woorden
  ord sana słowo slovo szó kelime λέξη слово слова`)
/** These are everyday words too, so they make a header only beside another heading. */
const WORD_IF_PAIRED = names('answer front name solution item')
const CLUE = names(`
  clue hint definition meaning description translation explanation example (example)?sentence
  question back note comment indice définition hinweis tipp bedeutung erklärung übersetzung pista
  definición significado dica definizione indizio betekenis ledtråd vihje podpowiedź ipucu
  подсказка значение підказка`)
const OTHER = names(`
  no nr num number id index week level date unit lesson category topic theme tag year grade
  difficulty length letter score group list type partofspeech pronunciation ipa phonetic plural`)

const HEADING_LANGUAGES = ['de', 'es', 'fr', 'it', 'nl', 'pl', 'pt', 'ru']

let languagesByName: Map<string, string> | undefined

export function roleOf(heading: string): Role | undefined {
  const name = simplify(heading)
  if (WORD.test(name) || WORD_IF_PAIRED.test(name)) return 'word'
  if (CLUE.test(name)) return 'clue'
  if (OTHER.test(name) || heading.trim() === '#') return 'other'
  if (!languageIn(heading)) return undefined
  return /\bword/i.test(heading) ? 'word' : 'language'
}

/** The language in a heading such as "French", "French word" or "Word in French". */
export function languageIn(heading: string): string | undefined {
  const bare = lettersOnly(heading).replace(/^words?(in)?|words?$/, '')
  languagesByName ??= nameLanguages()
  return languagesByName.get(bare)
}

/** Each language under its own name, and those that its neighbours give it. */
function nameLanguages(): Map<string, string> {
  const namer = (locale: string): Intl.DisplayNames =>
    new Intl.DisplayNames(locale, { type: 'language' })
  const namers = HEADING_LANGUAGES.map(namer)
  return new Map(
    LANGUAGES.flatMap(({ code, name }) =>
      [name, ...[...namers, namer(code)].map((each) => each.of(code) ?? name)].map(
        (found) => [lettersOnly(found), code] as const,
      ),
    ),
  )
}

/** 'sure' for a row like "Word, Clue", 'likely' for one like "Word" or "Animal, Clue". */
export function headerLikeness(row: Row): 'sure' | 'likely' | undefined {
  const cells = filledCells(row).slice(0, 30)
  const roles = cells.map(roleOf)
  const known = roles.filter(Boolean)
  if (known.length >= 2 && known.length * 2 >= cells.length) {
    const isTelling = known.includes('word') || known.includes('clue')
    if (isTelling && new Set(known).size > 1) return 'sure'
    if (known.includes('language')) return 'likely'
  }
  const [first = '', second = ''] = cells
  const isNamed = cells.some((cell) => WORD.test(simplify(cell))) || CLUE.test(simplify(second))
  const namesLanguage =
    second !== '' && roles.includes('language') && cells.every((cell) => /^\p{Lu}/u.test(cell))
  const isWordInLanguage = roleOf(first) === 'word' && languageIn(first) !== undefined
  return (isNamed || namesLanguage || isWordInLanguage) && cells.every(couldBeHeading)
    ? 'likely'
    : undefined
}

function couldBeHeading(cell: string): boolean {
  return roleOf(cell) !== undefined || (countWords(cell) <= 2 && !/^(an?|the|to) /i.test(cell))
}

/** "Clue (optional):" is the same heading as "clue". */
function simplify(heading: string): string {
  return lettersOnly(heading.split(/[(/]/, 1).join(''))
}

function lettersOnly(text: string): string {
  return text.slice(0, 60).normalize('NFC').toLowerCase().replace(/\P{L}/gu, '')
}
