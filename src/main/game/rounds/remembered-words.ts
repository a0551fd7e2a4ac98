import { message } from '#catalogue/message'
import { refuse, type Result } from '#contract/result'
import type { WordCheck } from '#contract/round'
import { keysOf } from '../../engine/words/solver/lexicon'
import type { Game } from '../game'
import { activeRound } from './current'

/** Checks the word that has just beaten the computer, and keeps it if the answers were true. */
export function tellWord(game: Game, typed: string): Result<WordCheck> {
  const round = activeRound(game)?.round
  const check = round?.mode.checkSecret?.(round.state, typed)
  if (!check) return refuse('not-asked', message('think-word.not-asked'))
  if (check.ok && check.value.remembered) {
    const { language } = check.value
    const word = keysOf(check.value.word, language)
    game.profile.remembered.put({ id: `${language}/${word}`, language, word })
  }
  return check
}

/** Nobody has read these words, so they serve the computer's guesses and are never shown. */
export function rememberedWords({ profile }: Game, language: string): string[] {
  return profile.remembered.all().flatMap((row) => (row.language === language ? row.word : []))
}
