import { beginner } from './english/beginner'
import { builtInWords } from './english/built-in-words'
import { categories } from './english/categories'
import { common } from './english/common'
import { controls } from './english/controls'
import { lists } from './english/lists'
import { menus } from './english/menus'
import { numberCoach } from './english/number-coach'
import { numberGames } from './english/number-games'
import { numberRules } from './english/number-rules'
import { occasionScreens } from './english/occasion-screens'
import { occasions } from './english/occasions'
import { pin } from './english/pin'
import { playing } from './english/playing'
import { recordScreens } from './english/record-screens'
import { reader } from './english/reader'
import { paper } from './english/paper'
import { teachers } from './english/teachers'
import { teams } from './english/teams'
import { training } from './english/training'
import { records } from './english/records'
import { review } from './english/review'
import { report } from './english/report'
import { shell } from './english/shell'
import { spelling } from './english/spelling'
import { storage } from './english/storage'
import { voice } from './english/voice'
import { wordCoach } from './english/word-coach'
import { wordGames } from './english/word-games'
import { wordRules } from './english/word-rules'

/** The source of every translation: whole ICU messages, by id. */
export const ENGLISH = {
  ...beginner,
  ...builtInWords,
  ...categories,
  ...common,
  ...controls,
  ...lists,
  ...menus,
  ...numberCoach,
  ...numberGames,
  ...numberRules,
  ...occasionScreens,
  ...occasions,
  ...pin,
  ...playing,
  ...recordScreens,
  ...reader,
  ...paper,
  ...teachers,
  ...teams,
  ...records,
  ...training,
  ...review,
  ...report,
  ...shell,
  ...spelling,
  ...storage,
  ...voice,
  ...wordCoach,
  ...wordGames,
  ...wordRules,
} as const
