// What teachers write round a list, which is no part of it.
import { message } from '#catalogue/message'
import { asTerm, finderOf, matcherOf } from '../../languages/headings'
import { excerpt, offering, type Settle } from '../doubts'
import {
  countWords,
  filledCells,
  isCapitalised,
  SAMPLE_ROWS,
  share,
  textOf,
  withoutHeadingMarks,
  type Entry,
  type Row,
  type Table,
} from './rows'

const namesAdvice = finderOf('advice')
const isCover = matcherOf('cover')
const isStudyStep = matcherOf('studyStep')
const DROP_OR_KEEP = offering('reader.advice', ['drop', 'keep'])

function wordsOf(row: Row): string[] {
  return asTerm(textOf(row)).match(/\p{L}+/gu) ?? []
}

/** Each run of rows that hold only steps of study, and are written alike. */
function runsOfSteps(rows: Row[]): Row[][] {
  const styleOf = (row: Row): string =>
    [isCapitalised(textOf(row).replace(/^\P{L}+/u, '')), wordsOf(row).length > 2].join()
  const runs: Row[][] = []
  for (const [at, row] of rows.entries()) {
    const words = wordsOf(row)
    if (words.length === 0 || !words.every((word) => isCover(word) || isStudyStep(word))) continue
    const [run, above] = [runs.at(-1), rows[at - 1]]
    if (above && run?.at(-1) === above && styleOf(above) === styleOf(row)) run.push(row)
    else runs.push([row])
  }
  return runs
}

/** "Look, say, cover, write, check" is told from a list of verbs by having "cover" among them. */
export function withoutStudySteps(table: Table, settle: Settle): Table {
  const steps = runsOfSteps(table.rows.slice(0, SAMPLE_ROWS)).filter((run) => {
    const words = run.flatMap(wordsOf)
    return words.length >= 3 && words.some(isCover)
  })
  const [first] = steps
  const rows = new Set(steps.flat())
  if (!first || rows.size === table.rows.length) return table
  const chosen = settle({
    id: 'steps',
    guess: 'drop',
    ...DROP_OR_KEEP,
    unsure: {
      sentence: message('reader.unsure.steps', { text: excerpt(first.map(textOf).join(', ')) }),
      instead: ['keep'],
    },
  })
  if (chosen === 'keep') return table
  const reason = message('reader.skip.note')
  return { ...table, rows: table.rows.map((row) => (rows.has(row) ? { ...row, reason } : row)) }
}

/** Tells a sentence such as "Read these aloud first." in a list whose entries are short. */
export function findNotes(rows: Row[]): (row: Row) => boolean {
  const firstCells = rows.slice(0, SAMPLE_ROWS).map((row) => filledCells(row)[0] ?? '')
  const short = firstCells.filter((cell) => countWords(cell) <= 3 && !/[.!?]$/.test(cell))
  if (short.length < 3 || short.length * 2 < firstCells.length) return () => false
  return (row) => {
    const [text = '', other] = filledCells(row)
    if (other !== undefined || !isCapitalised(text)) return false
    const words = countWords(text)
    return (
      words > 7 || (words > 3 && /[.!]$/.test(text)) || (words > 2 && /\p{Ll}{3}\.$/u.test(text))
    )
  }
}

function isPhrase(text: string): boolean {
  return countWords(text) > (isCapitalised(text.replace(/^\P{L}+/u, '')) ? 1 : 2)
}

/** Phrases that follow a list of small words are a part of their own, even without a heading. */
export function withAdviceApart(entries: Entry[]): Entry[] {
  const words = entries.filter(({ reason }) => !reason)
  const isAdvice = ({ text, clue }: Entry): boolean =>
    !clue && /^\P{L}*\p{Lu}\S* \p{Ll}/u.test(text)
  const start = words.findLastIndex((entry) => !isAdvice(entry)) + 1
  const [last, first] = words.slice(start - 1, start + 1)
  if (start < 3 || !first || first.part !== last?.part) return entries
  if (first === words.at(-1) && !namesAdvice(first.text)) return entries
  const above = words.slice(0, Math.min(start, SAMPLE_ROWS))
  if (share(above, ({ text }) => isPhrase(text.trim())) > 0.2) return entries
  const trailing = new Set(words.slice(start))
  return entries.map((entry) => (trailing.has(entry) ? { ...entry, part: first.text } : entry))
}

/** Those that hold phrases where the other parts hold words. */
export function partsOfAdvice(
  parts: Map<string, Entry[]>,
  namesAWeek: (name: string) => boolean,
  settle: Settle,
): string[] {
  const shareOf = (name: string, test: (text: string) => boolean): number =>
    share(parts.get(name)?.slice(0, SAMPLE_ROWS) ?? [], ({ text }) => test(text.trim()))
  const isClear = (name: string): boolean =>
    namesAdvice(name) || shareOf(name, (text) => countWords(text) > 3 && /[.!]$/.test(text)) > 0.5
  const names = [...parts.keys()]
  const hasClues = (name: string): boolean =>
    share(parts.get(name) ?? [], ({ clue }) => !!clue) > 0.5
  const advice = names.filter(
    (name) =>
      name !== '' &&
      shareOf(name, isPhrase) > 0.5 &&
      (isClear(name) || !(namesAWeek(name) || hasClues(name))),
  )
  const hasWords = names.some((name) => !advice.includes(name) && shareOf(name, isPhrase) <= 0.5)
  if (advice.length === 0 || !hasWords) return []
  const doubted = advice.find((name) => !isClear(name))
  const chosen = settle({
    id: 'advice',
    guess: 'drop',
    ...DROP_OR_KEEP,
    unsure: doubted !== undefined && {
      sentence: message('reader.unsure.advice', { text: excerpt(withoutHeadingMarks(doubted)) }),
      instead: ['keep'],
    },
  })
  return chosen === 'drop' ? advice : []
}
