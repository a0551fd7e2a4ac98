import type { Translator } from '#catalogue/translator'
import type { ListReport } from '#contract/progress'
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
] as const

/** One line for each pupil and word, which a spreadsheet can sort, filter and pivot. */
export function reportAsCsv(
  { players }: ListReport,
  { t, write }: Translator,
  region: string,
): string {
  const lines = players.flatMap(({ name, group = '', words }) =>
    words.map(({ word, mastery, tries, misses, helped, misspellings }) => [
      typeof name === 'string' ? name : write(name),
      group,
      word,
      t(`report.${mastery}`),
      tries,
      misses,
      helped,
      misspellings.join(', '),
    ]),
  )
  return toCsv([COLUMNS.map((column) => t(`report.column.${column}`)), ...lines], region)
}
