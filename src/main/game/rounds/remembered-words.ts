import { message } from '#catalogue/message'
import { refuse, type Result } from '#contract/result'
import type { WordCheck } from '#contract/round'
import { keysOf } from '../../engine/words/solver/lexicon'
import type { Game } from '../game'
import { barredFor } from '../players/settings'
import { activeRound } from './current'

/** Checks the word that has just beaten the computer, and keeps it if the answers were true. */
export function tellWord(game: Game, typed: string): Result<WordCheck> {
  const round = activeRound(game)?.round
  const check = round?.mode.checkSecret?.(round.state, typed)
  if (!check) return refuse('not-asked', message('think-word.not-asked'))
  if (!check.ok) return check
  const { language, remembered } = check.value
  const word = keysOf(check.value.word, language)
  if (barredFor(game, language).mayBe([...word])) {
    return refuse('barred-word', message('think-word.barred'))
  }
  if (remembered) game.profile.remembered.put({ id: `${language}/${word}`, language, word })
  return check
}

/** Nobody has read these words, so they serve the computer's guesses and are never shown. */
export function rememberedWords(game: Game, language: string): string[] {
  const barred = barredFor(game, language)
  return game.profile.remembered
    .all()
    .filter((row) => row.language === language && !barred.mayBe([...row.word]))
    .map(({ word }) => word)
}
