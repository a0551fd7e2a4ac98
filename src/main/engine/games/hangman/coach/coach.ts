import { message, type Message } from '#catalogue/message'
import type { WordGrade } from '#contract/games/hangman'
import type { Review } from '#contract/review'
import {
  afterGuess,
  firstKnowledge,
  type Category,
  type Knowledge,
} from '../../../words/solver/knowledge'
import { isKey } from '../../../words/solver/letters'
import type { Lexicon } from '../../../words/solver/lexicon'
import { dodge } from '../evil/keeper'
import { average } from './appraisal'
import { gradeGuess, type Keeper } from './grade'
import { bestLetter, yardsticksOf } from './yardsticks'

export interface PlayedWord extends Keeper {
  language: string
  /** The lives at the start. */
  lives: number
  /** Each counted guess, in order: letters or whole words. */
  guesses: string[]
  /** The category or list on show, which holds the word. */
  category?: Category
  /** How many guesses had been made when it came on show. */
  categoryFrom?: number
  /** How many guesses had been made when a clue or picture came on show. */
  cluedFrom?: number
  /** Before each guess, and after the last: the keys that are not to be proposed. */
  unfit?: string[][]
}

/** Null where the coach has nothing to judge by, as in all that follows. */
export function reviewWord(
  lexicon: Lexicon,
  played: PlayedWord,
): Review<'hangman', WordGrade> | null {
  if (!canJudge(lexicon, played)) return null
  const judged = { ...played, evil: hidesAmongSecrets(lexicon, played) }
  const steps = played.guesses.map((guess, step) =>
    gradeGuess(lexicon, judged, knowledgeAt(played, step), guess),
  )
  return {
    mode: 'hangman',
    kind: 'word',
    steps,
    graded: steps.length > 0,
    skill: average(steps.map((step) => step.skill)),
    luck: average(steps.map((step) => step.luck)),
    notes: notesOn(lexicon, judged),
  }
}

/** Grades another guess in place of the one made at `step`, counted from 0. */
export function regradeWord(
  lexicon: Lexicon,
  played: PlayedWord,
  step: number,
  guess: string,
): WordGrade | null {
  if (!canJudge(lexicon, played)) return null
  const knowledge = knowledgeAt(played, step)
  const evil = hidesAmongSecrets(lexicon, played)
  // The evil keeper would have answered this guess afresh, not from the word that it ended on.
  const word = (evil && dodge(lexicon, knowledge, guess, 0)?.word) || played.word
  return gradeGuess(lexicon, { ...played, word, evil }, knowledge, guess)
}

/** A letter that earns full skill. Followed from the start of an evil round, it always wins. */
export function hintLetter(lexicon: Lexicon, knowledge: Knowledge, evil: boolean): string {
  return bestLetter(yardsticksOf(lexicon, knowledge, evil), knowledge)
}

/** The hint after the guesses so far. */
export function nextHint(lexicon: Lexicon, played: PlayedWord): string | null {
  if (!canJudge(lexicon, played)) return null
  const knowledge = knowledgeAt(played, played.guesses.length)
  return hintLetter(lexicon, knowledge, hidesAmongSecrets(lexicon, played))
}

/** The lives that following every hint loses on the word, with no clue. */
export function missesWithHints(lexicon: Lexicon, played: PlayedWord): number | null {
  if (!canJudge(lexicon, played)) return null
  let knowledge = knowledgeAt({ ...played, cluedFrom: undefined, unfit: undefined }, 0)
  while (knowledge.lives > 0 && knowledge.pattern.includes(null)) {
    knowledge = afterGuess(knowledge, hintLetter(lexicon, knowledge, false), played.word)
  }
  return played.lives - knowledge.lives
}

export function knowledgeAt(played: PlayedWord, step: number): Knowledge {
  const { language, word, lives, guesses, unfit, categoryFrom = 0, cluedFrom = Infinity } = played
  const category = step >= categoryFrom ? played.category : undefined
  const known = guesses
    .slice(0, step)
    .reduce((known, guess) => afterGuess(known, guess, word), firstKnowledge(word, lives, language))
  return { ...known, category, unfit: unfit?.[step], clued: step >= cluedFrom ? word : undefined }
}

/** A stored evil round may hold a word that is no longer a secret. It is judged as a plain one. */
function hidesAmongSecrets({ secrets }: Lexicon, { evil, word, guesses }: PlayedWord): boolean {
  return evil && (guesses.length === 0 || secrets.has(word))
}

function canJudge({ words, letters }: Lexicon, { word, category }: PlayedWord): boolean {
  const own = word.match(/\p{L}/gu)
  if (!own) return false
  return category !== undefined || (words.length > 0 && own.every((key) => isKey(letters, key)))
}

/** What the coach could not know about a round. */
function notesOn(
  lexicon: Lexicon,
  { word, evil, category, unseenCategory }: PlayedWord,
): Message[] {
  if (evil) return [message('word-coach.note-evil')]
  if (category) return lexicon.words.length > 0 ? [] : [message('word-coach.note-list-only')]
  if (unseenCategory) return [message('word-coach.note-unseen')]
  const parts = word.match(/\p{L}+/gu) ?? []
  if (parts[0] !== word) return [message('word-coach.note-phrase')]
  const known = lexicon.index(word.length).words.includes(word)
  return known ? [] : [message('word-coach.note-unknown')]
}
