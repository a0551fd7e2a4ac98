import { unfitKeys } from '../../engine/words/solver/choose'
import type { WordSolver } from '../../engine/words/word-solver'
import { loadPack } from '../../languages/packs'
import type { World } from '../world'
import { findList } from './playable'
import { barredFor } from '../players/settings'
import { viewOf, type Round } from '../../engine/core/round'

async function wordsFrom(world: World, source: string, language: string): Promise<string[]> {
  const [, kind, id = ''] = /^(category|list)\/(.*)$/.exec(source) ?? []
  if (kind === 'list') return findList(world, id)?.words.map(({ word }) => word) ?? []
  if (kind !== 'category') return []
  const { words } = await loadPack(language)
  return words.filter(({ category }) => category === id).map(({ word }) => word)
}

/** The worker's calls, with what they need from the profile, which stays on this thread. */
export function solverOf(world: World): WordSolver {
  const value: WordSolver['wordsFrom'] = (source, language) => wordsFrom(world, source, language)
  const chooseLetter: WordSolver['chooseLetter'] = (knowledge) =>
    world.jobs.chooseLetter(
      knowledge,
      rememberedWords(world, knowledge.language),
      unfitKeys(knowledge, barredFor(world, knowledge.language)),
    )
  // The jobs are a proxy, which cannot be spread.
  return Object.create(world.jobs, {
    wordsFrom: { value },
    chooseLetter: { value: chooseLetter },
  }) as WordSolver
}

/** Has the round's dictionary loaded, so that no move or review waits for it. */
export function wakeSolverFor(world: World, round: Round): void {
  const view = viewOf(round)
  if (round.game.usesSolver && 'language' in view)
    world.jobs.wake(view.language).catch((error: unknown) => console.error(error))
}

/** Nobody has read these words, so they serve the computer's guesses and are never shown. */
function rememberedWords(world: World, language: string): string[] {
  const barred = barredFor(world, language)
  return world.profile.remembered
    .all()
    .filter((row) => row.language === language && !barred.mayBe([...row.word]))
    .map(({ word }) => word)
}
