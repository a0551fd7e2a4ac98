import { unfitKeys } from '../../engine/words/solver/choose'
import type { WordSolver } from '../../engine/words/word-solver'
import { loadPack } from '../../languages/packs'
import type { Game } from '../game'
import { findList } from '../lists/playable'
import { barredFor } from '../players/settings'
import { rememberedWords } from '../rounds/remembered-words'

async function wordsFrom(game: Game, source: string, language: string): Promise<string[]> {
  const [, kind, id = ''] = /^(category|list)\/(.*)$/.exec(source) ?? []
  if (kind === 'list') return findList(game, id)?.words.map(({ word }) => word) ?? []
  if (kind !== 'category') return []
  const { words } = await loadPack(language)
  return words.filter(({ category }) => category === id).map(({ word }) => word)
}

/** The worker's calls, with what they need from the profile, which stays on this thread. */
export function solverOf(game: Game): WordSolver {
  const value: WordSolver['wordsFrom'] = (source, language) => wordsFrom(game, source, language)
  const chooseLetter: WordSolver['chooseLetter'] = (knowledge) =>
    game.jobs.chooseLetter(
      knowledge,
      rememberedWords(game, knowledge.language),
      unfitKeys(knowledge, barredFor(game, knowledge.language)),
    )
  // The jobs are a proxy, which cannot be spread.
  return Object.create(game.jobs, {
    wordsFrom: { value },
    chooseLetter: { value: chooseLetter },
  }) as WordSolver
}
