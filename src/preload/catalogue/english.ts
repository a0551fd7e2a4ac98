import { categories } from './english/categories'
import { common } from './english/common'
import { numberCoach } from './english/number-coach'
import { numberRules } from './english/number-rules'
import { occasions } from './english/occasions'
import { records } from './english/records'
import { shell } from './english/shell'
import { storage } from './english/storage'
import { wordRules } from './english/word-rules'

/** The source of every translation: whole ICU messages, by id. */
export const ENGLISH = {
  ...categories,
  ...common,
  ...numberCoach,
  ...numberRules,
  ...occasions,
  ...records,
  ...shell,
  ...storage,
  ...wordRules,
} as const
