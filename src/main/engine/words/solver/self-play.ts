import { afterGuess, firstKnowledge, type Knowledge } from './knowledge'

/** One position of a play-out, and the secrets that pass through it. */
interface Turn {
  knowledge: Knowledge
  words: readonly string[]
}

/**
 * Plays a guesser against every one of `words`, asking it only once about a position that several
 * games share. Gives the lives left for each word, 0 for a loss. A guess of null drops the games.
 */
export function playAll(
  words: readonly string[],
  lives: number,
  language: string,
  guesser: (turn: Turn) => string | null,
): Map<string, number> {
  const livesLeft = new Map<string, number>()
  const play = (group: readonly string[], knowledgeOf: (word: string) => Knowledge): void => {
    const turns = new Map<string, { knowledge: Knowledge; words: string[] }>()
    for (const word of group) {
      const knowledge = knowledgeOf(word)
      if (knowledge.lives === 0 || !knowledge.pattern.includes(null)) {
        livesLeft.set(word, knowledge.lives)
        continue
      }
      const shown = knowledge.pattern.join()
      const turn = turns.get(shown) ?? { knowledge, words: [] }
      turn.words.push(word)
      turns.set(shown, turn)
    }
    for (const turn of turns.values()) {
      const guess = guesser(turn)
      if (guess !== null) play(turn.words, (word) => afterGuess(turn.knowledge, guess, word))
    }
  }
  play(words, (word) => firstKnowledge(word, lives, language))
  return livesLeft
}
