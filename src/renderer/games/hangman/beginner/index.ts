import { describeTiles } from '../../../ui/Tiles.svelte'
import { startGame } from '../../../state/rounds'
import { t } from '../../../state/text.svelte'
import { quoting, quotingLetter, type Headline } from '../../parts/speech'
import type { BeginnersGame, Remark, ViewOf } from '../../types'
import Art from './Art.svelte'
import Board from './Board.svelte'
import { inCapitals } from './capitals'
import Categories from './Categories.svelte'

type View = ViewOf<'hangman'>

function ending({ status, secret, language }: View): Remark {
  const won = status === 'won'
  return {
    mood: won ? 'cheer' : 'happy',
    tune: won ? 'win' : 'tap',
    ...quoting(
      (word) => t(won ? 'hangman.won' : 'beginner.it-is', { word }),
      String(secret),
      language,
    ),
    detail: t(won ? 'beginner.well-done' : 'beginner.another'),
  }
}

function lastTurn({ history, suggestion, language, picture }: View): Remark {
  const last = history.at(-1)
  const about = (id: 'hint' | 'hit' | 'miss', key: string): Headline => {
    const shown = inCapitals() && key !== 'ß' ? key.toLocaleUpperCase(language) : key
    return quotingLetter((letter) => t(`beginner.${id}`, { letter }), shown, language)
  }
  if (suggestion) {
    const headline = about('hint', suggestion)
    return { mood: 'happy', tune: 'tap', ...headline, detail: t('beginner.keep-going') }
  }
  if (!last) {
    const opening = { mood: 'happy', tune: 'tap' } as const
    // A word from a list, or a friend's, may have no picture.
    if (!picture) return { ...opening, headline: t('hangman.opening'), detail: '' }
    return { ...opening, headline: t('beginner.what-is-it'), detail: t('hangman.opening') }
  }
  const hit = last.found > 0
  return {
    mood: hit ? 'cheer' : 'happy',
    tune: hit ? 'hit' : 'tap',
    ...about(hit ? 'hit' : 'miss', last.guess),
    detail: t(hit ? 'beginner.keep-going' : 'beginner.good-try'),
  }
}

function remark(round: View): Remark {
  if (round.status !== 'playing') return ending(round)
  return {
    ...lastTurn(round),
    clue: round.clue ? { text: round.clue, language: round.language } : undefined,
    board: t('hangman.board', { source: round.subtitle, tiles: describeTiles(round.tiles) }),
  }
}

export const beginner = (): BeginnersGame<'hangman'> => ({
  title: t('beginner.words'),
  Art,
  Choices: Categories,
  start: () => startGame('hangman'),
  suits: (round) => round.beginner,
  Board,
  remark,
})
