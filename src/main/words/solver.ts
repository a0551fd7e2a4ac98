import type { Mind } from '../engine/mode'
import { chooseLetter } from '../engine/words/solver/choose'
import { hintLetter, regradeWord, reviewWord } from '../engine/words/solver/coach'
import { dodge } from '../engine/words/solver/evil'
import { loadLexicon } from './dictionary/lexicon'

const lexicon = loadLexicon()

export function wake(): void {
  lexicon.spelling()
}

export const mind: Mind = {
  chooseLetter: async (...args) => chooseLetter(lexicon, ...args),
  hintLetter: async (...args) => hintLetter(lexicon, ...args),
  dodge: async (...args) => dodge(lexicon, ...args),
  reviewWord: async (...args) => reviewWord(lexicon, ...args),
  regradeWord: async (...args) => regradeWord(lexicon, ...args),
}
