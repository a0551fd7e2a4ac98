import { album } from './english/album'
import { beginner } from './english/beginner'
import { byEar } from './english/by-ear'
import { categories } from './english/categories'
import { common } from './english/common'
import { contests } from './english/contests'
import { controls } from './english/controls'
import { five } from './english/five'
import { crackSafe } from './english/games/crack-safe'
import { crackSafeCoach } from './english/games/crack-safe-coach'
import { fiveLetters } from './english/games/five-letters'
import { guessNumber } from './english/games/guess-number'
import { hangman } from './english/games/hangman'
import { spell } from './english/games/spell'
import { thinkFive } from './english/games/think-five'
import { thinkNumber } from './english/games/think-number'
import { thinkSafe } from './english/games/think-safe'
import { thinkWord } from './english/games/think-word'
import { lists } from './english/lists'
import { menus } from './english/menus'
import { numbers } from './english/numbers'
import { paper } from './english/paper'
import { path } from './english/path'
import { pin } from './english/pin'
import { playing } from './english/playing'
import { puzzles } from './english/puzzles'
import { reader } from './english/reader'
import { records } from './english/records'
import { report } from './english/report'
import { review } from './english/review'
import { safe } from './english/safe'
import { shell } from './english/shell'
import { spelling } from './english/spelling'
import { spellingTest } from './english/spelling-test'
import { storage } from './english/storage'
import { teachers } from './english/teachers'
import { teams } from './english/teams'
import { training } from './english/training'
import { voice } from './english/voice'
import { wordNotes } from './english/word-notes'
import { words } from './english/words'

/** The source of every translation: whole ICU messages, by id. */
export const ENGLISH = {
  ...album,
  ...beginner,
  ...byEar,
  ...categories,
  ...common,
  ...contests,
  ...controls,
  ...guessNumber,
  ...hangman,
  ...spell,
  ...thinkNumber,
  ...thinkWord,
  ...lists,
  ...menus,
  ...numbers,
  ...paper,
  ...path,
  ...pin,
  ...playing,
  ...reader,
  ...records,
  ...report,
  ...review,
  ...shell,
  ...spelling,
  ...spellingTest,
  ...storage,
  ...teachers,
  ...teams,
  ...training,
  ...puzzles,
  ...voice,
  ...wordNotes,
  ...words,
  ...safe,
  ...crackSafe,
  ...crackSafeCoach,
  ...thinkSafe,
  ...five,
  ...fiveLetters,
  ...thinkFive,
} as const
