import { message, verbatim } from '#catalogue/message'
import { TYPED_SEPARATOR } from '#contract/word-lists'
import { spellOneWord, listedSpellings } from '../alternatives'
import { differInLanguage } from '../dictionaries'
import type { Option, Settle } from '../doubts'
import { NAMES_A_WEEK } from '../table/parts'
import { countWords, mean, share, type Table } from '../table/rows'
import { SEPARATORS, SPACES, splitLines, TAB, WHOLE_LINES, type Separator } from './separators'

/** Quizlet lets people make up a separator, such as ///// or =>. */
const MADE_UP =
  /^[\p{L}\p{M}\d '’.()-]*?[\p{L}\p{M}.)] ?([-–—=<>:/\\~^*#@_%$&|]{2,}|[~^→#@\\>$%•·§¦]|(?<= )\/(?= )) ?[^\s,;]/u
/** Word puts a tab after each number or bullet of a list. */
const INDENT = /^\s*((\w{1,3}[.)]|[^\p{L}\d\s]|o)\t)?/u
const LEAD_IN = /^[^:]*\b(words|spellings?|week \d+|[a-z]+day)\b[^:]*:\s(?=[^,]*,[^,]*,)/i
const LINE_WITH_CELLS = /^.*?\S[\t,;]\S.*/m
const QUOTED_CELL = /(?<=^|[,;\t|] ?)"([^"]|"")*"(?= *([,;\t|]|$))/gm

const SAMPLE_CHARACTERS = 20_000
const SAMPLE_LINES = 100
const MOST_TITLES = 2
const SAMPLE_LINE_LENGTH = 400
/** Few phrases are this long, so a line of so many words is a list. */
const WORDS_IN_A_LIST = 7

/** Splits text into cells at whatever separates them. `declared` is the file's own word on it. */
export function splitText(text: string, settle: Settle, declared?: string): Table {
  const lines = sampleLines(text)
  const madeUp = madeUpSeparator(lines) ?? doubtfulSeparator(lines)
  const present = [...SEPARATORS, SPACES].filter(({ sign }) =>
    lines.some((line) => sign.test(line)),
  )
  const stated = present.find(({ sign }) => declared && sign.test(declared))
  const offered = [...(madeUp ? [madeUp] : []), ...present, WHOLE_LINES]
  const chosen = settle({
    id: 'separator',
    label: message('reader.separator'),
    guess: (stated ?? madeUp ?? guessSeparator(lines) ?? WHOLE_LINES).value,
    options: offered.map(({ value, label }) => ({ value, label })),
    other: typedSeparator,
  })
  const listed = offered.find(({ value }) => value === chosen)
  return listed && 'split' in listed ? listed.split(text) : splitAtTyped(text, chosen)
}

function madeUpSeparator(lines: string[]): Option | undefined {
  const found = lines.map((line) => MADE_UP.exec(line)?.[1])
  const sign = found.find((one) => one && share(found, (each) => each === one) > 0.5)
  // "grey / gray" has two spellings, and a list of pupils has addresses.
  const isOneThing = (line: string): boolean =>
    /@\S+\.\p{L}/u.test(line) || spellOneWord(...sidesOf(line, sign ?? ''))
  const isUsual = sign && lines.length > 1 && share(lines, isOneThing) < 0.5
  return isUsual ? typedSeparator(TYPED_SEPARATOR + sign) : undefined
}

/** A sign that words have in them too, such as a hyphen, counts only between two languages or before a sentence. */
function doubtfulSeparator(lines: string[]): Option | undefined {
  if (lines.length < 3 || guessSeparator(lines)) return undefined
  const sign = [...'/-–_*+&. '].find((each) => {
    const pairs = lines
      .filter((line) => line.split(each).length === 2)
      .map((line) => sidesOf(line, each))
    const [words, clues] = [pairs.map(([word]) => word), pairs.map(([, clue]) => clue)]
    if (new Set(words).size <= lines.length * 0.7) return false
    const difference = differInLanguage(words, clues)
    const isExplained = mean(clues, countWords) > mean(words, countWords) + 1.5
    return difference === 'sure' || (!'-. '.includes(each) && (difference || isExplained))
  })
  return sign ? typedSeparator(TYPED_SEPARATOR + sign) : undefined
}

function sidesOf(line: string, sign: string): [string, string] {
  const [before = '', after = ''] = line.split(sign)
  return [before.trim(), after.trim()]
}

function typedSeparator(value: string): Option | undefined {
  const sign = value.startsWith(TYPED_SEPARATOR) && value.slice(TYPED_SEPARATOR.length)
  return sign ? { value, label: verbatim(sign.replace(/^ $/, '␣')) } : undefined
}

function splitAtTyped(text: string, value: string): Table {
  const sign = value.slice(TYPED_SEPARATOR.length)
  return { ...splitLines(text, (line) => line.split(sign)), isPaired: true }
}

/** The first lines, without the punctuation that belongs to headings, lists and quoted cells. */
function sampleLines(text: string): string[] {
  const start = text.trimStart().slice(0, SAMPLE_CHARACTERS).replace(QUOTED_CELL, 'quoted')
  const all = start
    .split('\n')
    .map((line) =>
      line.slice(0, SAMPLE_LINE_LENGTH).replace(INDENT, '').replace(LEAD_IN, '').trim(),
    )
    .filter((line) => /[\p{L}\d]/u.test(line))
  const isHeading = (line: string): boolean =>
    /^#+ |:$/.test(line) || (line.search(NAMES_A_WEEK) === 0 && !/[\t,;|]/.test(line))
  // The few lines above the first heading are titles.
  const titles = all.slice(0, Math.min(MOST_TITLES + 1, all.length - 1)).findIndex(isHeading)
  const entries = all.slice(Math.max(0, titles)).filter((line) => !isHeading(line))
  const lines = withoutListedSpellings(entries.length > 0 ? entries : all)
  if (lines.length <= SAMPLE_LINES) return lines
  // In a long list the first clue may come far down.
  const [later = ''] = LINE_WITH_CELLS.exec(text) ?? []
  return [
    ...lines.slice(0, SAMPLE_LINES),
    later.slice(0, SAMPLE_LINE_LENGTH).replace(INDENT, '').replace(QUOTED_CELL, 'quoted'),
  ]
}

/** In "doughnut, donut" the comma parts no cells, though in "family, familia" in every line it does. */
function withoutListedSpellings(lines: string[]): string[] {
  const sample = lines.slice(0, SAMPLE_LINES)
  const listed = sample.map((line) => listedSpellings(line.replace(/^\P{L}+/u, '')))
  const areAllListed = sample.every((line, at) => listed[at] || !/[,(]/.test(line))
  const areSomeSingle = listed.includes(undefined)
  return lines.map((line, at) => {
    const [one = '', other = ''] = listed[at] ?? []
    return one && ((areAllListed && areSomeSingle) || spellOneWord(one, other)) ? one : line
  })
}

function guessSeparator(lines: string[]): Separator | undefined {
  const scores = SEPARATORS.map((separator) => score(separator, lines))
  const best = Math.max(...scores)
  if (best > 0) return SEPARATORS[scores.indexOf(best)]
  // Lines of sentences have capitals and marks, and use their small words more than once.
  const words = lines.flatMap((line) => line.split(' '))
  const areRuns =
    lines.length === 1 ||
    (new Set(words).size === words.length &&
      share(words, (word) => /^\p{Ll}{3,}$/u.test(word)) > 0.9)
  const isLong = mean(lines, countWords) >= WORDS_IN_A_LIST - Number(lines.length > 1)
  return areRuns && isLong && lines.some((line) => SPACES.sign.test(line)) ? SPACES : undefined
}

/** A clue may hold any punctuation, so it counts to be in many lines, to be sure and to come first. */
function score(separator: Separator, lines: string[]): number {
  const holding = lines.filter((line) => separator.sign.test(line))
  const sure = holding.filter((line) => separator.sureSign?.test(line)).length
  if (sure === 0 && holding.length * 2 < lines.length) return 0
  const first = holding.filter((line) => comesFirst(separator, line)).length
  return holding.length * 2 + sure * (separator === TAB ? 4 : 2) + first
}

function comesFirst({ sign }: Separator, line: string): boolean {
  const before = line.slice(0, line.search(sign))
  return !SEPARATORS.some((other) => other.sign.test(before))
}
