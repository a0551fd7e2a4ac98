import { parse, TYPE } from '@formatjs/icu-messageformat-parser'
import { expect, test } from 'vitest'
import { ENGLISH } from '#catalogue/english'
import { chooseLocale, SCREEN_LANGUAGES } from './catalogues'

const TRANSLATIONS = import.meta.glob('./*/messages/**/*.json', { eager: true, import: 'default' })
const AREAS = import.meta.glob('../../preload/catalogue/english/**/*.ts', { eager: true })
const SOURCES = import.meta.glob(
  ['../../**/*.{ts,svelte}', '!**/*.test.ts', '!**/testing/**', '!**/catalogue/english/**'],
  { eager: true, query: '?raw', import: 'default' },
)

function flattened(elements) {
  return elements.flatMap((element) => [
    element,
    ...flattened(element.children ?? []),
    ...Object.values(element.options ?? {}).flatMap(({ value }) => flattened(value)),
  ])
}

/** A translation may make a plural of a number, as Russian often has to. */
function signatureOf(elements) {
  const parts = elements.flatMap(({ type, value, options, style }) => {
    if (type === TYPE.literal || type === TYPE.pound) return []
    if (type === TYPE.tag) return `<${value}>`
    if (type === TYPE.select) return `${value}: ${Object.keys(options).sort().join('/')}`
    if (type === TYPE.plural) return `${value}: number`
    return `${value}: ${TYPE[type]}${typeof style === 'string' ? ` ${style}` : ''}`
  })
  return [...new Set(parts)].sort().join(', ')
}

/** `=1` stands for `one` only in a language where no other whole number takes that form. */
function missingForms({ options, pluralType }, code) {
  const rules = new Intl.PluralRules(code, { type: pluralType })
  const onlyOne = [0, 21].every((count) => rules.select(count) !== 'one')
  return rules
    .resolvedOptions()
    .pluralCategories.filter((form) => !(form in options))
    .filter((form) => !(form === 'one' && onlyOne && '=1' in options))
}

function faultsOfMessage(code, text, english) {
  if (english === undefined) return ['no such id']
  if (!text.trim()) return ['empty']
  let elements
  try {
    elements = flattened(parse(text))
  } catch (error) {
    return [`does not parse (${error.message})`]
  }
  const [has, wanted] = [elements, flattened(parse(english))].map(signatureOf)
  const forms = elements.flatMap((each) =>
    each.type === TYPE.plural ? missingForms(each, code) : [],
  )
  return [
    ...(has === wanted ? [] : [`has [${has}] for [${wanted}]`]),
    ...forms.sort().map((form) => `lacks the plural form ${form}`),
  ]
}

/** A regional file, such as en-US, holds only what differs. */
function faultsOf(code, messages, english = ENGLISH) {
  const missing = code.includes('-') ? [] : Object.keys(english).filter((id) => !(id in messages))
  return [
    ...missing.map((id) => `${id}: missing`),
    ...Object.entries(messages).flatMap(([id, text]) =>
      faultsOfMessage(code, text, english[id]).map((fault) => `${id}: ${fault}`),
    ),
  ]
}

function messagesIn(code) {
  const files = Object.keys(TRANSLATIONS).filter((file) => file.startsWith(`./${code}/`))
  return Object.assign({}, ...files.map((file) => TRANSLATIONS[file]))
}

test('each translation is in the file of its English message', () => {
  const misplaced = Object.entries(TRANSLATIONS).flatMap(([file, messages]) => {
    const area = file.replace(/.*\/messages\/(.*)json/, '../../preload/catalogue/english/$1ts')
    const [english] = Object.values(AREAS[area] ?? { none: {} })
    return Object.keys(messages).flatMap((id) => (id in english ? [] : `${file}: ${id}`))
  })
  expect(misplaced).toEqual([])
})

test.each([['en', ENGLISH], ...SCREEN_LANGUAGES.slice(1).map((code) => [code, messagesIn(code)])])(
  '%s has every message, with the right arguments, tags and plural forms',
  (code, messages) => {
    expect(faultsOf(code, messages)).toEqual([])
  },
)

test('each kind of fault in a translation is found', () => {
  const english = { a: 'A', b: '<b>{name}</b>', c: '{n, number}', d: 'D', e: '{name}' }
  const polish = { b: '{name}', c: '{n, plural, one {#} other {#}}', d: '{', e: '{imie}', f: 'F' }
  expect(faultsOf('pl', polish, english)).toEqual([
    'a: missing',
    'b: has [name: argument] for [<b>, name: argument]',
    'c: lacks the plural form few',
    'c: lacks the plural form many',
    expect.stringMatching(/^d: does not parse/),
    'e: has [imie: argument] for [name: argument]',
    'f: no such id',
  ])
  expect(faultsOf('en-US', { a: 'An A' }, english)).toEqual([])
})

test('no two areas of the English catalogue share an id', () => {
  const ids = Object.values(AREAS).flatMap((area) => Object.values(area).flatMap(Object.keys))
  expect(ids.sort()).toEqual(Object.keys(ENGLISH).sort())
})

test('every English message is used', () => {
  // The reader's `offering` makes the ids under the one that it is given.
  const code = Object.values(SOURCES)
    .join('\n')
    .replace(/offering\('([\w.]+)'/g, '$& `$1.${value}`')
  const quoted = new Set(code.match(/(?<=['"])[\w.-]+(?=['"])|\w+(?=:)/g))
  // An id may be made as `level.${level}`, from a word that is itself written somewhere.
  const templates = [...code.matchAll(/`([\w.-]*(?:\$\{[^}`]+\}[\w.-]*)+)`/g)]
    .map(([, template]) => template.split(/\$\{[^}]+\}/))
    .filter((fixed) => /\w/.test(fixed.join('')))
    .map((fixed) => new RegExp(`^${fixed.join('([\\w-]*)').replaceAll('.', '\\.')}$`))
  const isMade = (id) =>
    templates.some((template) =>
      template
        .exec(id)
        ?.slice(1)
        .every((word) => word === '' || quoted.has(word)),
    )
  expect(Object.keys(ENGLISH).filter((id) => !quoted.has(id) && !isMade(id))).toEqual([])
})

test.each([
  [['es-419', 'en-US'], 'es-419'],
  [['ja-JP', 'pt-BR'], 'pt-BR'],
  [['system', '', 'C'], 'en-GB'],
])('a system that wants %j gets %s', (wanted, locale) => {
  expect(chooseLocale(wanted)).toBe(locale)
})
