import type { Translator } from '#catalogue/translator'
import type { ListReport, TestScore } from '#contract/progress'
import { localDate } from '../../engine/core/calendar'
import { toCsv } from '../../importer/csv'

const COLUMNS = [
  'pupil',
  'group',
  'word',
  'mastery',
  'tries',
  'misses',
  'helped',
  'misspellings',
  'shown',
  'note',
] as const

/** One line for each pupil and word, which a spreadsheet can sort, filter and pivot. */
export function reportAsCsv(
  { players }: ListReport,
  { t, write }: Translator,
  region: string,
): string {
  const text = (wording: Wording): string =>
    typeof wording === 'string' ? wording : write(wording)
  // A bare "8/10" would open as a date.
  const scoreOf = ({ at, right, size, notes }: TestScore): string =>
    [
      localDate(new Date(at)),
      right === undefined
        ? t('spelling-test.unfinished')
        : t('report.share', { count: right, total: size }),
      ...notes.map(text),
    ].join(', ')
  const lines = players.flatMap(({ name, group = '', words, tests }) =>
    words.map(({ word, mastery, tries, misses, helped, misspellings, shown, unvoiced, basis }) => {
      const note = basis ?? (unvoiced > 0 ? 'no-voice' : 'dictation')
      return [
        text(name),
        group,
        word,
        t(`report.${mastery}`),
        tries,
        misses,
        helped,
        misspellings.join(', '),
        shown,
        note === 'dictation' ? '' : t(`report.${note}`),
        tests.map(scoreOf).join(' | '),
      ]
    }),
  )
  const headings = COLUMNS.map((column) => t(`report.column.${column}`))
  return toCsv([[...headings, t('spelling-test.tests')], ...lines], region)
}
