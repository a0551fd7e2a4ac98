import type { ModeName } from '#contract/setup'
import { spellingsOf } from '#contract/spellings'
import type { Round } from '../../engine/core/round'
import type { Services } from '../../engine/core/services'
import { loadPack } from '../../languages/packs'
import { barredFor, optionsOf } from '../players/settings'
import type { World } from '../world'
import { findList } from './playable'

async function wordsFrom(world: World, source: string, language: string): Promise<string[]> {
  const [, kind, id = ''] = /^(category|list)\/(.*)$/.exec(source) ?? []
  if (kind === 'list')
    return findList(world, id)?.words.map(({ word }) => spellingsOf(word)[0]) ?? []
  if (kind !== 'category') return []
  const { words } = await loadPack(language)
  return words.filter(({ category }) => category === id).map(({ word }) => word)
}

async function otherVariety(world: World, language: string): Promise<string[]> {
  const own = optionsOf(world).variety
  const { words } = await loadPack(language)
  return words.filter(({ variety = own }) => variety !== own).map(({ word }) => word)
}

export function servicesFor(world: World, mode: ModeName): Services {
  const job =
    (name: string) =>
    (...args: unknown[]) =>
      world.jobs.runGameJob(mode, name, args)
  return {
    // Only the worker loads a game's jobs, so their names are not known here.
    jobs: new Proxy({}, { get: (_, name: string) => job(name) }),
    barred: (language) => barredFor(world, language),
    wordsFrom: (source, language) => wordsFrom(world, source, language),
    otherVariety: (language) => otherVariety(world, language),
    remembered: (language) => rememberedWords(world, language),
  }
}

export function servicesOf(world: World, { record }: Round): Services {
  return servicesFor(world, record.setup.mode)
}

/** Has the round's data loaded, so that no move or review waits for it. */
export function warmUpFor(world: World, round: Round): void {
  round.game
    .warmUp?.(round.state, servicesOf(world, round))
    .catch((error: unknown) => console.error(error))
}

/** Nobody has read these words, so they serve the computer's guesses and are never shown. */
function rememberedWords(world: World, language: string): string[] {
  const barred = barredFor(world, language)
  return world.profile.remembered
    .all()
    .filter((row) => row.language === language && !barred.mayBe([...row.word]))
    .map(({ word }) => word)
}
