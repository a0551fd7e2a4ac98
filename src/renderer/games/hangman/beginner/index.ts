import { describeTiles } from '../../../ui/Tiles.svelte'
import { capitals } from '../../../state/format'
import { t } from '../../../state/text.svelte'
import { wordLine } from '../../../state/voice.svelte'
import { describeMisses, quoting, quotingLetter, type Headline } from '../../parts/speech'
import type { BeginnersGame, Remark, ViewOf } from '../../types'
import Art from './Art.svelte'
import Board from './Board.svelte'
import { inCapitals } from './capitals'
import Categories, { startWords } from './Categories.svelte'

type View = ViewOf<'hangman'>

function ending({ status, secret, language, outcome }: View): Remark {
  const won = status === 'won'
  return {
    mood: won ? 'cheer' : 'happy',
    tune: won ? 'win' : 'tap',
    ...quoting(
      (word) => t(won ? 'hangman.won' : 'beginner.it-is', { word }),
      String(secret),
      language,
    ),
    detail: t(
      outcome?.sticker ? 'beginner.first-time' : won ? 'beginner.well-done' : 'beginner.another',
    ),
  }
}

function lastTurn({ history, suggestion, language, picture, say }: View): Remark {
  const last = history.at(-1)
  const word = say ? [wordLine(say, language)] : []
  const about = (id: 'hint' | 'hit' | 'miss', key: string): Headline => {
    const shown = inCapitals() ? capitals(key, language) : key
    return quotingLetter((letter) => t(`beginner.${id}`, { letter }), shown, language)
  }
  if (suggestion) {
    const headline = about('hint', suggestion)
    return { mood: 'happy', tune: 'tap', ...headline, detail: t('beginner.keep-going') }
  }
  if (!last) {
    const opening = { mood: 'happy', tune: 'tap' } as const
    if (say) {
      const headline = t('beginner.build')
      const headlineAloud = [...word, { text: headline }, ...word]
      return { ...opening, headline, headlineAloud, detail: t('beginner.first-letter') }
    }
    // A word from a list, or a friend's, may have no picture.
    if (!picture) return { ...opening, headline: t('hangman.opening'), detail: '' }
    return { ...opening, headline: t('beginner.what-is-it'), detail: t('hangman.opening') }
  }
  const hit = last.found > 0
  const { headline, headlineAloud = [] } = about(hit ? 'hit' : 'miss', last.guess)
  return {
    mood: hit ? 'cheer' : 'happy',
    tune: hit ? 'hit' : 'tap',
    headline,
    // After a miss, the word is heard again.
    headlineAloud: hit ? headlineAloud : [...headlineAloud, ...word],
    detail: t(hit ? 'beginner.keep-going' : 'beginner.good-try'),
  }
}

function remark(round: View): Remark {
  if (round.status !== 'playing') return ending(round)
  return {
    ...lastTurn(round),
    clue: round.clue && !round.picture ? { text: round.clue, language: round.language } : undefined,
    board: t('hangman.board', { source: round.subtitle, tiles: describeTiles(round.tiles) }),
    recap: describeMisses(round),
  }
}

export const beginner = (): BeginnersGame<'hangman'> => ({
  title: t('beginner.words'),
  Art,
  Choices: Categories,
  start: () => startWords(),
  suits: (round) => round.beginner,
  Board,
  remark,
})
