import { COLOURS, type Colour } from '#contract/players'

export function colourOf(team: number): Colour {
  return COLOURS[team % COLOURS.length] as Colour
}
