import type { LetterMark } from '#contract/games/spell'
import { BLANK } from '#contract/progress'
import { describeTiles } from '../../ui/Tiles.svelte'
import { sentences, t } from '../../state/text.svelte'
import { hasVoice, isMuted, letterLine, wordLine, type Line } from '../../state/voice.svelte'
import { quoting } from '../parts/speech'
import type { Remark, ViewOf } from '../types'
import { lettersOf } from './answer'

type View = ViewOf<'spell'>

/** As in a spelling test: the word, its sentence, and the word again. */
export function dictation({ say, clue, language }: View): Line[] {
  if (say === undefined) return []
  const word = wordLine(say, language)
  return clue ? [word, { text: clue.replaceAll(BLANK, say), language }, word] : [word]
}

/** Undefined while the system is asked for its voices. An example, which is nobody’s, never asks. */
export function isAudible({ language, playerId }: View): boolean | undefined {
  return playerId === '' || (!isMuted() && hasVoice(language))
}

function spelledOut(letters: (string | null)[]): string {
  return t('letters.word', {
    tiles: describeTiles(letters.map((glyph) => ({ glyph, state: 'found' }))),
  })
}

function ending(round: View): Remark {
  const { status, secret, language, step, list, setup } = round
  const id = status === 'won' ? 'spell.right' : 'hangman.lost'
  const headline = quoting((word) => t(id, { word }), String(secret), language)
  const isLast = list && list.position === list.size && !('missed' in setup && setup.missed)
  const last = isLast && t('spell.list-end')
  if (!round.clean) {
    return {
      mood: 'happy',
      tune: 'hit',
      ...headline,
      detail: sentences(t('spell.comes-back'), last),
    }
  }
  if (step !== 'whole') {
    const detail = sentences(t('spell.steps-up'), last)
    return { mood: 'cheer', tune: isLast ? 'win' : 'hit', ...headline, detail }
  }
  const detail =
    list && list.mastered === list.size
      ? t('spell.list-mastered')
      : sentences(t('spell.mastered'), last)
  return { mood: 'cheer', tune: 'win', ...headline, detail }
}

function slipHeadline(slip: LetterMark[], language: string): Pick<Remark, 'headline'> {
  const [first, ...others] = slip.filter(({ kind }) => kind !== 'right')
  if (first?.kind === 'swapped' && others.length === 1) return { headline: t('spell.slip.swapped') }
  const letter = first && (first.wanted || first.typed).trim()
  if (!letter || others.length > 0 || first.kind === 'right' || first.kind === 'swapped') {
    return { headline: t('spell.slip.several') }
  }
  const { kind } = first
  return quoting((letter) => t(`spell.slip.${kind}`, { letter }), letter, language, letterLine)
}

export function remark(round: View): Remark {
  const { status, slip, model, step, pattern, scrambled, clue, language } = round
  if (status !== 'playing') return ending(round)
  if (model !== undefined) {
    const copy = { detail: t('spell.copy'), board: spelledOut(lettersOf(model)) }
    if (slip) return { mood: 'think', tune: 'miss', ...slipHeadline(slip, language), ...copy }
    return { mood: 'happy', tune: 'tap', headline: t('spell.shown'), ...copy }
  }
  const headline = t(`spell.ask.${step}`)
  const letters = scrambled ?? pattern
  return {
    mood: 'happy',
    tune: 'tap',
    headline,
    headlineAloud: [{ text: headline }, ...dictation(round)],
    detail: '',
    board: sentences(clue && t('hangman.clue-is', { clue }), letters && spelledOut(letters)),
  }
}
