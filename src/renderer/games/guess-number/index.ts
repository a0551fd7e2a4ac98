import { formatNumber, formatSpan } from '#contract/wording'
import { formatOdds, formatSecret, guessCount, lifeCount } from '../../format'
import { app } from '../../state/app.svelte'
import { describeLevel, levelInfo } from '../levels'
import type { GameScreen, Remark, ViewOf } from '../types'
import Art from './Art.svelte'
import Board from './Board.svelte'
import Options from './Options.svelte'
import Rules from './Rules.svelte'

function ending({ status, secret, guesses, par }: ViewOf<'guess-number'>): Remark {
  const number = formatSecret(secret)
  if (status === 'lost') {
    const detail = `You made ${guessCount(guesses)}. Have another go!`
    return { mood: 'gloat', tune: 'loss', headline: `My number was ${number}`, detail }
  }
  const detail = `You found it in ${guessCount(guesses)}. Par is ${par}.`
  return {
    mood: guesses <= par / 2 ? 'sulk' : 'cheer',
    tune: 'win',
    headline: `Yes, it’s ${number}!`,
    detail,
  }
}

function detailOf({
  history,
  secret,
  suggestion,
  possible,
  lives,
}: ViewOf<'guess-number'>): string {
  if (suggestion !== undefined)
    return `Hint: try ${formatNumber(suggestion)}. This round is now unranked.`
  if (secret !== undefined) return `Psst… it’s ${formatSecret(secret)}. This round is now unranked.`
  if (history.at(-1)?.ruledOut)
    return `That one was already ruled out. Try ${formatSpan(possible)}.`
  const left = lives === null ? '' : ` You have ${lifeCount(lives)}.`
  if (possible.min === possible.max) return `Only one number is left!${left}`
  return `It’s somewhere from ${formatSpan(possible)}.${left}`
}

function remark(round: ViewOf<'guess-number'>): Remark {
  if (round.status !== 'playing') return ending(round)
  const { hint, byFriend } = round
  const opening = byFriend ? 'I’m keeping a secret number' : 'I’m thinking of a number'
  return {
    mood: hint ? (round.history.at(-1)?.ruledOut ? 'gloat' : 'think') : 'happy',
    tune: hint ?? 'tap',
    headline: hint ? `My number is ${hint}` : opening,
    detail: detailOf(round),
  }
}

export const guessNumber: GameScreen<'guess-number'> = {
  title: 'Guess my number',
  blurb: 'I pick a number. You find it.',
  paint: 'gold',
  playerGuesses: true,
  Art,
  Board,
  Options,
  Rules,
  setup() {
    const { guessLevel: level, guessRange: range, hardcore } = app.settings
    return {
      mode: 'guess-number',
      level,
      range,
      hardcore: hardcore && Boolean(levelInfo(level)?.hardcore),
    }
  },
  summary() {
    const { guessLevel, guessRange, hardcore } = app.settings
    const odds = hardcore && levelInfo(guessLevel)?.hardcore?.odds
    return (
      describeLevel(guessLevel, guessRange) + (odds ? `, hardcore odds ${formatOdds(odds)}` : '')
    )
  },
  remark,
}
