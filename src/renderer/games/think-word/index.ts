import { counted } from '#contract/wording'
import { spoken } from '../../components/Tiles.svelte'
import { guessCount, lifeCount } from '../../format'
import { app } from '../../state/app.svelte'
import type { GameScreen, Remark, ViewOf } from '../types'
import Art from './Art.svelte'
import Board from './Board.svelte'
import Options from './Options.svelte'
import Rules from './Rules.svelte'

function aboutFits(fits: number): string {
  if (fits === 0) return 'No word I know fits, so I’m going by feel.'
  return fits === 1 ? 'Only 1 word I know still fits.' : `${counted(fits, 'word')} still fit.`
}

function remark({
  status,
  secret,
  guesses,
  question,
  fits,
  tiles,
  lives,
  history,
}: ViewOf<'think-word'>): Remark {
  if (status === 'won') {
    const detail = `I found it in ${guessCount(guesses)}.`
    return { mood: 'gloat', tune: 'loss', headline: `Your word is “${secret}”!`, detail }
  }
  if (status === 'lost') {
    const detail = `I’m out of lives after ${guessCount(guesses)}.`
    return { mood: 'sulk', tune: 'win', headline: 'You beat me!', detail }
  }
  const last = history.at(-1)
  return {
    mood: fits === 0 ? 'puzzled' : fits === 1 ? 'gloat' : 'think',
    tune: last ? (last.found > 0 ? 'hit' : 'miss') : 'tap',
    headline: `Does your word have the letter ${String(question).toUpperCase()}?`,
    detail: aboutFits(fits),
    spoken: `I have ${lifeCount(lives ?? 0)}. ${spoken(tiles)}.`,
  }
}

export const thinkWord: GameScreen<'think-word'> = {
  title: 'Think of a word',
  blurb: 'You pick a word for me to guess.',
  paint: 'violet',
  playerGuesses: false,
  Art,
  Board,
  Options,
  Rules,
  setup: () => ({ mode: 'think-word', length: app.settings.wordLength }),
  summary: () => counted(app.settings.wordLength, 'letter'),
  remark,
}
