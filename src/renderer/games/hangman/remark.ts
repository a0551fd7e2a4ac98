import { describeTiles } from '../../components/Tiles.svelte'
import { sentences, t } from '../../state/text.svelte'
import type { Remark, ViewOf } from '../types'

type View = ViewOf<'hangman'>

function ending({ status, secret, guesses: count, lostBy, evil }: View): Remark {
  const word = String(secret)
  if (status === 'won') {
    return {
      mood: evil ? 'sulk' : 'cheer',
      tune: 'win',
      headline: t('hangman.won', { word }),
      detail: t('play.you-found', { count }),
    }
  }
  return {
    mood: 'gloat',
    tune: 'loss',
    headline: secret === undefined ? t('hangman.lost-no-word') : t('hangman.lost', { word }),
    detail: sentences(
      lostBy === 'repeat' && t('hangman.lost-by-repeat'),
      t('play.you-made', { count }),
    ),
  }
}

function lastTurn({ history, evil, lives, strict }: View): Remark {
  const last = history.at(-1)
  const detail = sentences(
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
        ? t('hangman.wrong-word', { word: guess })
        : t('hangman.miss', { letter: guess })
    return { mood: 'gloat', tune: 'miss', headline, detail }
  }
  const headline = t('hangman.hit', { letter: guess, count: found })
  return { mood: evil ? 'sulk' : 'think', tune: 'hit', headline, detail }
}

function hint({ keys }: View, suggestion: string): Remark {
  const letter = keys.find(({ key }) => key === suggestion)?.label ?? suggestion
  const headline = t('hangman.hint', { letter })
  return { mood: 'happy', tune: 'tap', headline, detail: t('play.now-unranked') }
}

export function remark(round: View): Remark {
  const clue = round.clue && t('hangman.clue-is', { clue: round.clue })
  if (round.status !== 'playing') return { ...ending(round), board: clue }
  const tiles = describeTiles(round.tiles)
  return {
    ...(round.suggestion ? hint(round, round.suggestion) : lastTurn(round)),
    board: sentences(t('hangman.board', { source: round.subtitle, tiles }), clue),
  }
}
