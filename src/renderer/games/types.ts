import type { Component } from 'svelte'
import type { Move } from '#contract/moves'
import type { Refusal } from '#contract/result'
import type { RoundView } from '#contract/round'
import type { ModeName, Setup } from '#contract/setup'
import type { Mood } from '../art/faces'
import type { Tune } from '../state/sound'

export type ViewOf<Mode extends ModeName> = Extract<RoundView, { mode: Mode }>

/** What the computer says about the round as it stands. */
export interface Remark {
  mood: Mood
  headline: string
  detail: string
  tune: Tune
  /** Added for screen readers, who cannot glance at the board. */
  spoken?: string
}

export interface BoardProps<Mode extends ModeName> {
  round: ViewOf<Mode>
  remark: Remark
  /** Resolves to the reason if the move is refused. */
  play(move: Move): Promise<Refusal | null>
}

/** All that the screens need to know about one mode. */
export interface GameScreen<Mode extends ModeName> {
  title: string
  blurb: string
  paint: string
  /** Whether the player is the guesser. */
  playerGuesses: boolean
  /** The title is drawn as tiles, with the letter at this place left to guess. */
  logoBlank?: number
  Art: Component
  Board: Component<BoardProps<Mode>>
  Options: Component
  Rules: Component
  /** The setup that the remembered options make, and the same in a few words. */
  setup(): Setup
  summary(): string
  remark(round: ViewOf<Mode>): Remark
}
