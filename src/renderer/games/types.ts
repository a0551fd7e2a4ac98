import type { Component } from 'svelte'
import type { KeptSecret } from '#contract/match'
import type { Move } from '#contract/moves'
import type { Refusal } from '#contract/result'
import type { Step } from '#contract/review'
import type { RoundView } from '#contract/round'
import type { Settings } from '#contract/settings'
import type { ModeName, Setup } from '#contract/setup'
import type { Level } from '#contract/statistics'
import type { Position, PuzzleBoard, Reason } from '#contract/training'
import type { Mood } from '../ui/art/faces'
import type { Tune } from '../state/sound'
import type { Line } from '../state/voice.svelte'

export type ViewOf<Mode extends ModeName> = Extract<RoundView, { mode: Mode }>
export type SetupOf<Mode extends ModeName> = Extract<Setup, { mode: Mode }>

/** What the computer says about the round as it stands. */
export interface Remark {
  mood: Mood
  headline: string
  detail: string
  tune: Tune
  /** Added for screen readers, who cannot glance at the board. */
  board?: string
  /** Said only when the player asks for the board again. */
  recap?: { text: string; aloud: Line[] }
  /** For the voice: a headline that is not all in the language of the screens, and the clue. */
  headlineAloud?: Line[]
  clue?: Line
  /** Rewrites what a voice would get wrong, in these lines and in any that stand in for them. */
  pronounce?: (text: string) => string
}

export interface BoardProps<Mode extends ModeName> {
  round: ViewOf<Mode>
  remark: Remark
  /** Resolves to the reason if the move is refused. */
  play(move: Move): Promise<Refusal | null>
}

export interface ChallengeProps<Mode extends ModeName> {
  setup: SetupOf<Mode>
  onchange(setup: SetupOf<Mode>): void
}

export interface TurnProps<Mode extends ModeName> {
  setup: SetupOf<Mode>
  secret: KeptSecret
  onchange(secret: KeptSecret): void
}

export interface PictureProps<Mode extends ModeName> {
  step: Step<Mode>
  /** False while the best guess is kept back, so that the move can be tried again. */
  showBest: boolean
}

export interface AttemptProps<Mode extends ModeName> {
  position: Position<Mode>
  /** Takes the text that the game's coach grades, and gives whether it was accepted. */
  onguess(text: string): Promise<boolean>
}

export interface PuzzleProps<Mode extends ModeName> {
  board: PuzzleBoard<Mode>
  /** The step of the reasoning that is being read. */
  reason?: Reason
  /** Gives whether the answer was taken. Without it there is only the board, as on paper. */
  onanswer?: (text: string) => Promise<boolean>
}

/** How Train draws a game's puzzles. All their sizes are in em, so that they can be printed. */
export interface PuzzleScreen<Mode extends ModeName = ModeName> {
  Board: Component<PuzzleProps<Mode>>
  /** All that is on a board, in sentences for a screen reader. */
  describe(board: PuzzleBoard<Mode>): string[]
  /** What the voice says of a board, after the question. */
  aloud?(board: PuzzleBoard<Mode>): Line[]
}

/** How Review draws a game. */
export interface CoachScreen<Mode extends ModeName = ModeName> {
  /** The guess, and a best one, as the board would put them in a sentence. */
  guessLabel(step: Step<Mode>): string
  bestLabel(step: Step<Mode>): string
  /** For a game whose guesses hit or miss. */
  isHit?(step: Step<Mode>): boolean
  /** The coach had nothing to judge this guess by. */
  isUngraded?(step: Step<Mode>): boolean
  /** Draws the guess in the row of guesses, in place of its label. */
  Guess?: Component<{ step: Step<Mode> }>
  /** Explains the grade. */
  Picture: Component<PictureProps<Mode>>
  /** What the player had before them, for a retry. */
  positionBefore(step: Step<Mode>): Position<Mode>
  /** A position with the means to make one guess in it, for a retry. */
  Attempt: Component<AttemptProps<Mode>>
  /** A drawing that explains the whole round, if there is one for it. */
  explanation?(
    steps: Step<Mode>[],
  ): { title: string; Drawing: Component<{ steps: Step<Mode>[] }> } | undefined
}

/** A game as it is played by someone who cannot read yet. */
export interface BeginnersGame<Mode extends ModeName> {
  title: string
  Art: Component
  start(): unknown
  /** Other ways to start, by picture. */
  Choices?: Component
  /** Whether a round is played on this board, and with these remarks. */
  suits(round: ViewOf<Mode>): boolean
  Board: Component<BoardProps<Mode>>
  remark(round: ViewOf<Mode>): Remark
}

/** All that the screens need to know about one game. */
export interface GameScreen<Mode extends ModeName> {
  title: string
  blurb: string
  paint: string
  /** Whether the player is the guesser. */
  playerGuesses: boolean
  /** The game that this is with the roles swapped. The two share that game's card. */
  reverses?: ModeName
  /** Heads the card, if the title would suit only one of its games. */
  cardTitle?: string
  /** An on-or-off option that is lively enough to be offered on the card. */
  twist?: { label: string; option: keyof Settings }
  /** The title is drawn as tiles, with the letter at this place left to guess. */
  logoBlank?: number
  /** For a board that does not show its own subtitle. */
  subtitleInHeader?: boolean
  /** There is something to choose before the first round. */
  opensOptions?: boolean
  Art: Component
  Board: Component<BoardProps<Mode>>
  Options: Component
  /** Beside the level, for a match, teams or the clock. */
  ContestOptions?: Component<ChallengeProps<Mode>>
  /** Below the level, when that is `custom`. */
  CustomLevel?: Component<ChallengeProps<Mode>>
  /** The rules in two or three short paragraphs, and then all the rest. */
  howToPlay(): string[]
  Rules: Component
  /** The remembered options in a few words. */
  summary(): string
  remark(round: ViewOf<Mode>): Remark
  coach?: CoachScreen<Mode>
  puzzles?: PuzzleScreen<Mode>
  beginner?: BeginnersGame<Mode>
  /** The heading of today's puzzle, and the name of the button that starts it. */
  daily?: { title: string; play: string }
  /** For a game that teams can play: how it scores, and whether its rounds are counted as words. */
  teams?: { how: string; inWords?: boolean }
  /** Its secret in a sentence, if that is not as the round's view has it. */
  secretLabel?(round: ViewOf<Mode>, secret: string): string
  /** Draws a secret in a list of rounds, if the board does not show it as text. */
  Secret?: Component<{ level: Level; text: string }>
  /** How a person enters the secret, for a challenge and for a turn of a match. */
  friend?: {
    kind: string
    /** Offered first. */
    usual?: boolean
    blank(): SetupOf<Mode>
    ChallengeFields: Component<ChallengeProps<Mode>>
    TurnFields: Component<TurnProps<Mode>>
  }
  /** Sets the options to one of the player's lists. */
  chooseList?(id: string): void
}
