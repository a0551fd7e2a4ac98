import type { Random } from '../../../core/random'
import { afterGuess, firstKnowledge, type Knowledge } from '../../../words/solver/knowledge'
import type { Lexicon } from '../../../words/solver/lexicon'
import type { PlayedWord } from '../coach/coach'
import { dodge } from '../evil/keeper'

/** Enough for the longest rounds that the game has. */
const EVIL_LIVES = 13
const BY_FREQUENCY = [...'eaitosnrlcdupmhgbyfwkvxzjq']

export function playFair(word: string, lives: number, random: Random): PlayedWord {
  return {
    ...playCasually(firstKnowledge(word, lives, 'en'), random, () => word),
    word,
    evil: false,
  }
}

export function playEvil(lexicon: Lexicon, length: number, random: Random): PlayedWord {
  const start = firstKnowledge('a'.repeat(length), EVIL_LIVES, 'en')
  const keeper = (knowledge: Knowledge, guess: string): string =>
    dodge(lexicon, knowledge, guess, random(1000))?.word ?? ''
  return { ...playCasually(start, random, keeper), evil: true }
}

/** Plays as a person might: one of the few commonest letters that are left. */
function playCasually(
  start: Knowledge,
  random: Random,
  keeper: (knowledge: Knowledge, guess: string) => string,
): Omit<PlayedWord, 'evil'> {
  const guesses: string[] = []
  const untried = [...BY_FREQUENCY]
  let knowledge = start
  let word = ''
  while (knowledge.lives > 0 && knowledge.pattern.includes(null) && untried.length > 0) {
    const [guess = ''] = untried.splice(random(Math.min(5, untried.length)), 1)
    word = keeper(knowledge, guess)
    knowledge = afterGuess(knowledge, guess, word)
    guesses.push(guess)
  }
  return { language: start.language, word, lives: start.lives, guesses }
}
