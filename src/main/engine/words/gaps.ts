import { drawUntil, shuffled, type Random } from '../core/random'
import { graphemes, hasLetter } from './alphabet/letters'
import { isFit, type Barred } from './barred'

const GAP_SHARE = 0.4

/**
 * The places of a word to leave out, the `wanted` ones first. The first letter stays wherever there
 * is another to leave out, to give the child a start.
 */
export function gapsIn(
  word: string,
  barred: Barred,
  random: Random,
  wanted: number[] = [],
): number[] {
  const letters = graphemes(word)
  const places = letters.flatMap((letter, place) => (hasLetter(letter) ? place : []))
  const open = places.length > 1 ? places.slice(1) : places
  const count = Math.max(1, Math.round(places.length * GAP_SHARE))
  const draw = (first: number[]): number[] =>
    shuffled(open, random)
      .sort((a, b) => Number(first.includes(b)) - Number(first.includes(a)))
      .slice(0, count)
  const leavesFit = (gaps: number[]): boolean =>
    isFit(
      letters.map((letter, place) => (gaps.includes(place) ? null : letter)),
      barred,
    )
  // A first letter alone suggests no word in particular.
  return drawUntil((attempt) => draw(attempt === 0 ? wanted : []), leavesFit) ?? open
}
