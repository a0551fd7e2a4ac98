import { counted, formatNumber, formatSpan } from '#contract/wording'
import { formatSecret, guessCount } from '../../format'
import { app } from '../../state/app.svelte'
import { describeLevel } from '../levels'
import type { GameScreen, Remark, ViewOf } from '../types'
import Art from './Art.svelte'
import Board from './Board.svelte'
import Options, { lieAllowed } from './Options.svelte'
import Rules from './Rules.svelte'

function aboutTheLie({ oneLie, lieAt, history }: ViewOf<'think-number'>): string {
  const lie = history[lieAt ?? -1]
  if (lie) return ` Your lie was “${lie.answer} than ${formatNumber(lie.guess)}”.`
  return oneLie ? ' And you never lied!' : ''
}

function remark(round: ViewOf<'think-number'>): Remark {
  const { status, guesses, fits, range, oneLie } = round
  if (status !== 'playing') {
    return {
      mood: 'gloat',
      tune: 'win',
      headline: `Your number is ${formatSecret(round.secret)}!`,
      detail: `I found it in ${guessCount(guesses)}.${aboutTheLie(round)}`,
    }
  }
  const opening = `Think of a number from ${formatSpan(range)}.${oneLie ? ' You may lie once.' : ''}`
  const later = fits === 1 ? 'No other number fits.' : `${counted(fits, 'number')} still fit.`
  return {
    mood: fits === 1 ? 'gloat' : 'think',
    tune: round.hint ?? 'tap',
    headline: `Is it ${formatSecret(round.question)}?`,
    detail: guesses === 0 ? opening : later,
  }
}

export const thinkNumber: GameScreen<'think-number'> = {
  title: 'Pick a number',
  blurb: 'You pick a number for me to guess.',
  paint: 'blue',
  playerGuesses: false,
  Art,
  Board,
  Options,
  Rules,
  setup() {
    const { thinkLevel: level, thinkRange: range, oneLie } = app.settings
    return { mode: 'think-number', level, range, oneLie: oneLie && lieAllowed() }
  },
  summary() {
    const { thinkLevel, thinkRange, oneLie } = app.settings
    return describeLevel(thinkLevel, thinkRange) + (oneLie && lieAllowed() ? ', one lie' : '')
  },
  remark,
}
