import type { WordReview, WordStep } from '#contract/review'
import { dodge } from '../solver/evil'
import { afterGuess, firstKnowledge, isHit, isWholeWord, type Knowledge } from '../solver/knowledge'
import { isKey } from '../solver/letters'
import type { Lexicon } from '../solver/lexicon'
import { fitting } from '../solver/word-index'
import { advise } from './advice'
import type { Appraisal } from './appraisal'
import { appraiseEvil } from './appraise-evil'
import { appraiseFair } from './appraise-fair'
import { appraiseSpelling } from './appraise-spelling'
import { pileOf } from './pile'
import { NOT_GRADED, notesOn } from './review-notes'

export interface WordGame {
  language: string
  /** The final word, as its keys. */
  word: string
  /** The lives at the start. */
  lives: number
  /** Each counted guess, in order: letters or whole words. */
  guesses: string[]
  evil: boolean
}

const MISTAKE_BELOW = 50
const NEITHER = 50

export function reviewWord(lexicon: Lexicon, game: WordGame): WordReview {
  const letters = game.word.match(/\p{L}/gu)
  if (lexicon.words.length === 0 || !letters?.every((letter) => isKey(lexicon.letters, letter))) {
    return {
      kind: 'word',
      steps: [],
      graded: false,
      skill: NEITHER,
      luck: NEITHER,
      notes: [NOT_GRADED],
    }
  }
  const steps = game.guesses.map((guess, step) => gradeStep(lexicon, game, step, guess))
  return {
    kind: 'word',
    steps,
    graded: steps.length > 0,
    skill: average(steps.map((step) => step.skill)),
    luck: average(steps.map((step) => step.luck)),
    notes: notesOn(lexicon, game.word, game.evil),
  }
}

/** Grades another guess in place of the one made at `step`, counted from 0. */
export function regradeWord(
  lexicon: Lexicon,
  game: WordGame,
  step: number,
  guess: string,
): WordStep {
  // The evil keeper would have answered this guess afresh, not from the word that it ended on.
  const word = game.evil ? dodge(lexicon, knowledgeAt(game, step), guess, 0).word : game.word
  return gradeStep(lexicon, { ...game, word }, step, guess)
}

/** A letter that earns full skill. Followed from the start of an evil round, it always wins. */
export function hintLetter(lexicon: Lexicon, knowledge: Knowledge, evil: boolean): string {
  return appraise(lexicon, knowledge, evil).best
}

function appraise(lexicon: Lexicon, knowledge: Knowledge, evil: boolean): Appraisal {
  const { length } = knowledge.pattern
  const wordIndex = evil ? lexicon.showableIndex(length) : lexicon.index(length)
  const candidates = fitting(wordIndex, knowledge)
  if (candidates.length === 0) return appraiseSpelling(lexicon, knowledge)
  return (evil ? appraiseEvil : appraiseFair)(wordIndex, candidates, knowledge)
}

function knowledgeAt({ language, word, lives, guesses }: WordGame, step: number): Knowledge {
  return guesses
    .slice(0, step)
    .reduce((known, guess) => afterGuess(known, guess, word), firstKnowledge(word, lives, language))
}

function gradeStep(lexicon: Lexicon, game: WordGame, step: number, guess: string): WordStep {
  const { word, evil } = game
  const knowledge = knowledgeAt(game, step)
  const appraisal = appraise(lexicon, knowledge, evil)
  const before = pileOf(lexicon, knowledge, evil)
  const after = pileOf(lexicon, afterGuess(knowledge, guess, word), evil)
  const hit = isHit(guess, word)
  const hitChance = appraisal.hitChance(guess)
  const wholeWord = isWholeWord(guess)
  const counting = appraisal.basis === 'winning'
  // A right guess that the coach had no way to see is not held against the player.
  const sawMore = hit && (hitChance === 0 || (wholeWord && !counting))
  const skill = sawMore ? 100 : score(appraisal.merit(guess))
  const luck = sawMore ? NEITHER : Math.round(100 * appraisal.fortune(guess, word))
  const mistake = skill < MISTAKE_BELOW
  const fits = counting && after.count > 0 ? before.count : null
  const { pattern, lives } = knowledge
  const advice = advise({ wholeWord, hit, skill, mistake, hitChance, fits, lives, evil }, step)
  return { guess, hit, pattern, before, after, best: appraisal.best, skill, luck, mistake, advice }
}

/** Rounds down, so that only a tie with the best shows as 100. */
function score(merit: number): number {
  return Math.floor(100 * merit)
}

function average(scores: number[]): number {
  if (scores.length === 0) return NEITHER
  return Math.round(scores.reduce((sum, value) => sum + value) / scores.length)
}
