import type { Tier, Tiers } from './scowl'

/** How readily a player thinks of a word in each tier. Powers of two keep ties exact. */
const TIER_WEIGHTS: Record<Tier, number> = { 10: 256, 20: 128, 35: 32, 40: 8, 50: 2, 55: 2, 60: 1 }
/** Players think of "jump" far more often than of "jumps" or "jumped". */
const INFLECTED_SHARE = 1 / 8

export function commonness(tiers: Tiers, word: string): number {
  const weight = TIER_WEIGHTS[tiers.get(word) ?? 60]
  return isInflected(tiers, word) ? weight * INFLECTED_SHARE : weight
}

/** Whether the word is an -s, -ed or -ing form of one that is at least as common. */
export function isInflected(tiers: Tiers, word: string): boolean {
  const tier = tiers.get(word) ?? 60
  return possibleStems(word).some((stem) => (tiers.get(stem) ?? Infinity) <= tier)
}

function possibleStems(word: string): string[] {
  if (word.endsWith('ies') || word.endsWith('ied')) {
    return [word.slice(0, -1), `${word.slice(0, -3)}y`]
  }
  if (word.endsWith('ss') || word.endsWith('eed')) return []
  if (word.endsWith('es')) return [word.slice(0, -1), word.slice(0, -2)]
  if (word.endsWith('s')) return [word.slice(0, -1)]
  if (word.endsWith('ed')) return verbStems(word.slice(0, -2))
  if (word.endsWith('ing')) return verbStems(word.slice(0, -3))
  return []
}

function verbStems(rest: string): string[] {
  // "Thing" is not a form of "the".
  if (!/[aeiouy]/.test(rest)) return []
  return rest.at(-1) === rest.at(-2) ? [rest, rest.slice(0, -1)] : [rest, `${rest}e`]
}
