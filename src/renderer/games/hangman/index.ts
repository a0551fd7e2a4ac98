import type { HangmanSetup } from '#contract/modes/hangman'
import { counted } from '#contract/wording'
import { guessCount, lifeCount } from '../../format'
import { app } from '../../state/app.svelte'
import { difficultyOptions } from '../levels'
import type { GameScreen, Remark, ViewOf } from '../types'
import { spoken } from '../../components/Tiles.svelte'
import Art from './Art.svelte'
import Board from './Board.svelte'
import Options, { LIST_PREFIX } from './Options.svelte'
import Rules from './Rules.svelte'

function ending({ status, secret, guesses, lostBy, evil }: ViewOf<'hangman'>): Remark {
  if (status === 'won') {
    const detail = `You found it in ${guessCount(guesses)}.`
    return {
      mood: evil ? 'sulk' : 'cheer',
      tune: 'win',
      headline: `Yes, it’s “${secret}”!`,
      detail,
    }
  }
  const cause =
    lostBy === 'repeat' ? 'You have already guessed that letter, and Strict is on. ' : ''
  return {
    mood: 'gloat',
    tune: 'loss',
    headline: secret === undefined ? 'I never even picked a word' : `The word was “${secret}”`,
    detail: `${cause}You made ${guessCount(guesses)}.`,
  }
}

function lastTurn({ history, evil, lives, strict }: ViewOf<'hangman'>): Remark {
  const last = history.at(-1)
  const detail = `You have ${lifeCount(lives ?? 0)}.${strict ? ' Strict: don’t repeat a letter!' : ''}`
  if (!last && evil) {
    const detail = 'I keep swapping my word, but every answer I give stays true.'
    return { mood: 'gloat', tune: 'tap', headline: 'I’m playing evil', detail }
  }
  if (!last) return { mood: 'happy', tune: 'tap', headline: 'Pick a letter', detail }
  if (last.found === 0) {
    const headline =
      [...last.guess].length > 1 ? `No, it isn’t ${last.guess}` : `No ${last.guess} here`
    return { mood: 'gloat', tune: 'miss', headline, detail }
  }
  const headline = `Yes! ${last.guess} is in ${counted(last.found, 'place')}`
  return { mood: evil ? 'sulk' : 'think', tune: 'hit', headline, detail }
}

function remark(round: ViewOf<'hangman'>): Remark {
  const clue = round.clue ? ` Clue: ${round.clue}.` : ''
  if (round.status !== 'playing') return { ...ending(round), spoken: clue }
  const board = `${round.subtitle}: ${spoken(round.tiles)}.${clue}`
  if (!round.suggestion) return { ...lastTurn(round), spoken: board }
  const headline = `Hint: try ${round.suggestion.toUpperCase()}`
  return {
    mood: 'happy',
    tune: 'tap',
    headline,
    detail: 'This round is now unranked.',
    spoken: board,
  }
}

function setup(): HangmanSetup {
  const { words, difficulty, strict, evil } = app.settings
  if (evil) return { mode: 'hangman', evil, strict }
  if (words.startsWith(LIST_PREFIX))
    return { mode: 'hangman', list: words.slice(LIST_PREFIX.length), strict }
  return { mode: 'hangman', category: words || undefined, difficulty, strict }
}

export const hangman: GameScreen<'hangman'> = {
  title: 'Hangman',
  blurb: 'I pick a word. You find its letters.',
  paint: 'coral',
  logoBlank: 5,
  playerGuesses: true,
  Art,
  Board,
  Options,
  Rules,
  setup,
  summary() {
    const { evil, list, category, difficulty, strict } = setup()
    const words = list
      ? 'My own list'
      : (app.rules.categories.find(({ id }) => id === category)?.name ?? 'All words')
    const level = difficultyOptions()
      .find(({ value }) => value === difficulty)
      ?.label.toLowerCase()
    return [evil ? 'Evil' : words, level, strict && 'strict'].filter(Boolean).join(', ')
  },
  remark,
}
