import { TRIES, type FiveRow } from '#contract/five'
import type { FivePosition } from '#contract/games/five-letters'
import { Judge, type Verdict } from '../../../deduction/grade'
import { opening, split } from '../../../deduction/space'
import type { Dictionary, WordSpace } from '../../../five/dictionary'
import { keyedRows } from '../../../five/rows'

// A player does not know the list of secrets, so the coach never looks at it. It counts every
// familiar word that fits, with plurals and rarer words as less likely than everyday ones.

const BUDGET = 1_500_000
/** The first try is measured against the computer's own. These stand in where that is barred. */
const OTHER_OPENERS = 20
const LIKELIHOOD = { everyday: 4, other: 1 }

/** Knows the hint, and marks a try, in one position. Words are the dictionary's numbers. */
export class FiveJudge {
  /** The words that fit, the likeliest first. */
  readonly pile: number[]
  readonly rows: FiveRow[]
  private readonly space: WordSpace
  private readonly judge: Judge | undefined
  private readonly lastTry: boolean

  /** `tried` is as likely as any word if it fits, since the player thought of it. */
  constructor(
    private readonly dictionary: Dictionary,
    position: FivePosition,
    avoid: readonly string[],
    private readonly round?: { tried: number; secret: number },
  ) {
    const allowed = (word: number): boolean => !avoid.includes(dictionary.keysOf(word))
    const known = round ? [round.tried, round.secret].filter((word) => word >= 0) : []
    const words = new Set([...dictionary.showable.filter(allowed), ...known])
    this.rows = keyedRows(position)
    this.pile = dictionary
      .fitting(this.rows, [...words])
      .sort((a, b) => this.likelihoodOf(b) - this.likelihoodOf(a) || a - b)
    this.lastTry = this.rows.length === TRIES - 1

    const first = this.rows.length === 0
    const opener = dictionary.source.numberOf(dictionary.source.strategy.first)
    const probes = position.hard ? [] : dictionary.everyday.filter(allowed)
    const others = first ? [opener, ...probes.slice(0, OTHER_OPENERS)].filter(allowed) : probes
    this.space = dictionary.spaceOf(this.pile, [...others, ...known], (word) =>
      this.likelihoodOf(word),
    )
    const choices = this.numbered(first ? others : [...this.pile, ...others]).sort()
    this.space.choices = () => choices
    this.judge =
      this.pile.length > 0 ? new Judge(this.space, opening(this.space), BUDGET) : undefined
  }

  likelihoodOf(word: number): number {
    const everyday = word === this.round?.tried || this.dictionary.isEveryday(word)
    return everyday ? LIKELIHOOD.everyday : LIKELIHOOD.other
  }

  private numbered(words: number[]): Uint16Array {
    const wanted = new Set(words)
    return Uint16Array.from(
      [...this.space.words.keys()].filter((at) => wanted.has(this.space.words[at] as number)),
    )
  }

  /** Undefined if no familiar word fits. */
  hint(): number | undefined {
    return this.lastTry || !this.judge ? this.pile[0] : this.space.words[this.judge.advice.guess]
  }

  mark(guess: number, answer: number): Verdict {
    if (!this.judge) throw new RangeError('No word fits this position.')
    const mark = this.judge.mark(this.space.words.indexOf(guess), answer, this.lastTry)
    return { ...mark, best: this.space.words[mark.best] ?? guess }
  }

  /** How many words each answer would leave, the most first. */
  groupsAfter(guess: number): number[] {
    const { space } = this
    return [...split(space, opening(space).pile, space.words.indexOf(guess)).values()]
      .map(({ length }) => length)
      .sort((a, b) => b - a)
  }
}
