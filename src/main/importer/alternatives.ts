import { message, verbatim } from '#catalogue/message'
import { spellingsOf } from '#contract/spellings'
import { termsFor } from '../languages/headings'
import { areRealWords, looksAlike } from './dictionaries'
import { excerpt, offering, type Settle } from './doubts'
import type { Entry } from './table/rows'

const WAYS = ['each', 'words', 'spellings', 'first'] as const
type Way = Exclude<(typeof WAYS)[number], 'each'>

const BETWEEN_SPELLINGS = /,? (?:or|OR) |[,;] | \((?:also |or |[A-Z]{2}:? )?/
/** "equip (-ped, -ment)" */
const WITH_ENDINGS = /^(\p{L}+) ?\(([-–]\p{L}+(?:, ?[-–]\p{L}+)*)\)$/u
/** Letters that vary between two spellings of one word, such as "our" and "or". */
const VARYING = termsFor('sameWord').map((pair) => pair.split(' '))

/** Whether these spell one word, as grey and gray do, and woman and women do not. */
export function spellOneWord(one: string, other: string): boolean {
  const [first = '', second = ''] = [one, other].map((word) =>
    word.toLowerCase().replace(/[ -]/g, ''),
  )
  const becomes = (from: string, to: string): boolean =>
    VARYING.some(
      // "four" and "for" are too short for "our" to be just an ending.
      ([long = '', short = '']) =>
        (from === long || from.length > long.length + 1) && from.replace(long, short) === to,
    )
  return first !== second ? becomes(first, second) || becomes(second, first) : one !== other
}

/** Makes several words of "woman/women", and leaves "grey/gray" one word with two spellings. */
export function readAlternatives(entries: Entry[], settle: Settle): Entry[] {
  const found = new Map(
    entries.flatMap((entry) => {
      const alternatives = !entry.reason && /[/(,;]| or /i.test(entry.text) && alternativesIn(entry)
      return alternatives ? [[entry, alternatives] as const] : []
    }),
  )
  if (found.size === 0) return entries
  const { label, options } = offering('reader.alternatives', WAYS)
  const dropped = [...found]
    .filter(([, { way }]) => way === 'first')
    .map(([{ text }]) => excerpt(text))
  const [text] = dropped
  const forDropped =
    text &&
    settle({
      id: 'spellings',
      label: verbatim(text),
      guess: 'first',
      options: options.slice(1),
      unsure: {
        sentence: message('reader.unsure.spellings', { text }),
        instead: ['spellings', 'words'],
      },
    })
  const forOthers =
    dropped.length < found.size && settle({ id: 'alternatives', label, guess: 'each', options })
  return entries.flatMap((entry) => {
    const { spellings = [], way } = found.get(entry) ?? {}
    const wanted = way === 'first' ? forDropped : way && (forOthers === 'each' ? way : forOthers)
    if (wanted === 'words') return spellings.map((text) => ({ ...entry, text }))
    if (wanted === 'first') return { ...entry, text: spellings[0] ?? '' }
    const isWrittenSo = !wanted || spellingsOf(entry.text.trim()).length > 1
    return isWrittenSo ? entry : { ...entry, text: spellings.join('/') }
  })
}

function alternativesIn({ text: raw, clue }: Entry): { spellings: string[]; way: Way } | undefined {
  const text = raw.trim().slice(0, 200)
  const [main, ...others] = spellingsOf(text)
  if (others.length > 0) {
    // Two cards with one clue could not be told apart.
    const isOne =
      !!clue ||
      /\p{L}\(\p{L}+\)\p{L}/u.test(text) ||
      others.every((other) => spellOneWord(main, other))
    return { spellings: [main, ...others], way: isOne ? 'spellings' : 'words' }
  }
  const [, stem, endings] = WITH_ENDINGS.exec(text) ?? []
  if (stem && endings) {
    const forms = endings.split(/, ?/).map((ending) => stem + ending.slice(1))
    return { spellings: [stem, ...forms], way: clue ? 'spellings' : 'words' }
  }
  const spellings = listedSpellings(text)
  const [one = '', other = ''] = spellings ?? []
  // "bear, pear" is two words. "adviser, advisor" and "their, there" need the teacher's eye.
  const areTwo = !clue && one[0] !== other[0] && areRealWords([one]) && areRealWords([other])
  return spellings && { spellings, way: areTwo ? 'words' : 'first' }
}

/** The words of "doughnut, donut", "grey or gray" or "colour (US color)", if they look alike. */
export function listedSpellings(text: string): string[] | undefined {
  const [one = '', ...others] = text.replace(/(\(.*)\)$/, '$1').split(BETWEEN_SPELLINGS, 4)
  const isAlike = (other: string): boolean =>
    /^[\p{L}'-]{2,40}$/u.test(other) && (spellOneWord(one, other) || looksAlike(one, other))
  const isListed =
    others.length > 0 && others.length < 3 && !one.includes(' ') && others.every(isAlike)
  // "cat, hat, bat" is a run of words.
  const isRun = others.length > 1 && others.every((other) => areRealWords([other]))
  return isListed && !isRun ? [one, ...others] : undefined
}
