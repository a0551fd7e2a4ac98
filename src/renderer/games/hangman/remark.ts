import { describeTiles } from '../../ui/Tiles.svelte'
import { sentences, t } from '../../state/text.svelte'
import { describeClue, describeMisses, quoting, quotingLetter } from '../parts/speech'
import type { Remark, ViewOf } from '../types'

type View = ViewOf<'hangman'>

function ending({ status, secret, guesses: count, lostBy, evil, language }: View): Remark {
  const word = String(secret)
  if (status === 'won') {
    return {
      mood: evil ? 'sulk' : 'cheer',
      tune: 'win',
      ...quoting((word) => t('hangman.won', { word }), word, language),
      detail: t('play.you-found', { count }),
    }
  }
  return {
    mood: 'gloat',
    tune: 'loss',
    ...(secret === undefined
      ? { headline: t('hangman.lost-no-word') }
      : quoting((word) => t('word.was', { word }), word, language)),
    detail: sentences(
      lostBy === 'repeat' && t('hangman.lost-by-repeat'),
      t('play.you-made', { count }),
    ),
  }
}

function lastTurn({ history, evil, lives, strict, language, categoryOnOffer }: View): Remark {
  const last = history.at(-1)
  const detail = sentences(
    !last && categoryOnOffer && t('hangman.opening-no-category'),
    t('play.lives', { count: lives ?? 0 }),
    strict && t('hangman.strict-warning'),
  )
  if (!last && evil) {
    const detail = t('hangman.opening-evil-detail')
    return { mood: 'gloat', tune: 'tap', headline: t('hangman.opening-evil'), detail }
  }
  if (!last) return { mood: 'happy', tune: 'tap', headline: t('hangman.opening'), detail }
  const { guess, found } = last
  if (found === 0) {
    const headline =
      [...guess].length > 1
        ? quoting((word) => t('hangman.wrong-word', { word }), guess, language)
        : quotingLetter((letter) => t('hangman.miss', { letter }), guess, language)
    return { mood: 'gloat', tune: 'miss', ...headline, detail }
  }
  const headline = quotingLetter(
    (letter) => t('hangman.hit', { letter, count: found }),
    guess,
    language,
  )
  return { mood: evil ? 'sulk' : 'think', tune: 'hit', ...headline, detail }
}

function hint({ keys, language }: View, suggestion: string): Remark {
  const letter = keys.find(({ key }) => key === suggestion)?.label ?? suggestion
  const headline = quotingLetter((letter) => t('hangman.hint', { letter }), letter, language)
  return { mood: 'happy', tune: 'tap', ...headline, detail: t('play.now-unranked') }
}

export function remark(round: View): Remark {
  const clue = round.clue && describeClue(round.clue)
  if (round.status !== 'playing') return { ...ending(round), board: clue }
  const tiles = describeTiles(round.tiles)
  const isNew = round.history.length === 0 && !round.clock
  return {
    ...(round.suggestion ? hint(round, round.suggestion) : lastTurn(round)),
    clue: round.clue ? { text: round.clue, language: round.language } : undefined,
    board: sentences(
      t('hangman.board', { source: round.subtitle, tiles }),
      clue,
      isNew && t('ear.space-hint'),
    ),
    recap: describeMisses(round),
  }
}
