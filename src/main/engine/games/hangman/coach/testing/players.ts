import { message } from '#catalogue/message'
import { CATEGORY_IDS } from '#contract/words'
import { keysOf } from '../../../../words/alphabet/spelling'
import type { Pack } from '../../../../words/pack'
import { afterGuess, type Knowledge } from '../../../../words/solver/knowledge'
import { fittingInCategory } from '../appraise-category'
import { knowledgeAt, type PlayedWord } from '../coach'

export type Player = (knowledge: Knowledge) => string

const isOpen = ({ pattern, missed }: Knowledge, key: string): boolean =>
  !pattern.includes(key) && !missed.includes(key)

/** A round on each built-in word, before any guess. */
export function gamesOn({ language, words }: Pack): PlayedWord[] {
  return CATEGORY_IDS.flatMap((id) => {
    const entries = words.filter(({ category }) => category === id)
    const all = new Map(entries.map(({ word }) => [keysOf(word, language), word]))
    const category = { name: message(`category.${id}`), words: all }
    return [...all.keys()].map((word) => ({
      language,
      word,
      lives: 6,
      guesses: [],
      evil: false,
      category,
    }))
  })
}

/** Pays no heed to the board. */
export function inOrder(keys: string[]): Player {
  return (knowledge) => keys.find((key) => isOpen(knowledge, key)) ?? ''
}

/** Asks the letter that most of the category's fitting words hold, the first in the alphabet. */
export const byCategory: Player = (knowledge) => {
  const words = fittingInCategory(knowledge)
  const holding = (key: string): number => words.filter((word) => word.includes(key)).length
  const open = [...new Set(words.join(''))].filter((key) => isOpen(knowledge, key))
  return open.sort().sort((a, b) => holding(b) - holding(a))[0] ?? ''
}

export function playBy(player: Player, played: PlayedWord): PlayedWord {
  const guesses = []
  for (let known = knowledgeAt(played, 0); known.lives > 0 && known.pattern.includes(null);) {
    const guess = player(known)
    guesses.push(guess)
    known = afterGuess(known, guess, played.word)
  }
  return { ...played, guesses }
}
