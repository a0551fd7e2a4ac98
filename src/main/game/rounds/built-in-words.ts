import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import type { Setup } from '#contract/setup'
import type { DealContext, DealtWord, WordRequest } from '../../engine/dealing'
import { boardFor, wordsFor } from '../../engine/modes'
import { chooseWord, climb } from '../../engine/words/difficulty'
import { BUILT_IN_WORDS, dailyWord, type BuiltInWord } from '../../languages/built-in'
import type { Game } from '../game'
import { findPlayer, updatePlayer } from '../players/players'

function dealt({ word, clue, category }: BuiltInWord): Result<DealtWord> {
  return ok({ word, clue, language: 'en', source: `category/${category}` })
}

export const findBuiltIn: DealContext['findBuiltIn'] = async (word, language) =>
  language === 'en' ? BUILT_IN_WORDS.find((entry) => entry.word === word) : undefined

export function drawDaily(day: number): Result<DealtWord> {
  return dealt(dailyWord(day))
}

export function drawBuiltIn(
  game: Game,
  { category, difficulty }: Extract<WordRequest, { from: 'built-in' }>,
  rung: number,
): Result<DealtWord> {
  const words = BUILT_IN_WORDS.filter((entry) => !category || entry.category === category)
  if (words.length === 0) return refuse('unknown-category', message('word.unknown-category'))

  const lastPass = new Map(game.profile.dealt.all().map(({ id, pass }) => [id, pass]))
  const { entry, pass } = chooseWord(words, { difficulty, rung, lastPass, random: game.random })
  game.profile.dealt.put({ id: entry.word, pass })
  return dealt(entry)
}

/** Moves the player up or down in the rising challenge. */
export function recordRising(game: Game, playerId: string, setup: Setup, won: boolean): void {
  const words = wordsFor(setup)
  const player = findPlayer(game.profile, playerId)
  if (player && words?.from === 'built-in' && words.difficulty === 'rising' && boardFor(setup)) {
    updatePlayer(game, playerId, { rung: climb(player.rung, won) })
  }
}
