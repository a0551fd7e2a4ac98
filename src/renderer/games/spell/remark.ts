import type { TestView } from '#contract/games/spell'
import type { LetterMark } from '#contract/progress'
import { describeTiles } from '../../ui/Tiles.svelte'
import { sentences, t } from '../../state/text.svelte'
import { dictation, hasVoice, isMuted, letterLine, type Line } from '../../state/voice.svelte'
import { describeClue, quoting } from '../parts/speech'
import type { Remark, ViewOf } from '../types'
import { lettersOf } from './answer'

type View = ViewOf<'spell'>

export function dictationOf({ say, clue, language }: View): Line[] {
  return say === undefined ? [] : dictation(say, clue, language)
}

/** What stands between the word and the player's ear. An example, which is nobody’s, never asks. */
export function hearingOf({
  language,
  playerId,
}: View): 'heard' | 'muted' | 'no-voice' | 'finding' {
  if (playerId === '') return 'heard'
  const voiced = hasVoice(language)
  if (voiced === false) return 'no-voice'
  if (isMuted()) return 'muted'
  return voiced ? 'heard' : 'finding'
}

function spelledOut(letters: (string | null)[]): string {
  return t('letters.word', {
    tiles: describeTiles(letters.map((glyph) => ({ glyph, state: 'found' }))),
  })
}

function ending(round: View): Remark {
  const { status, secret, language, step, list, setup } = round
  const id = status === 'won' ? 'spell.right' : 'word.was'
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
  const fine = { mood: 'cheer', tune: isLast ? 'win' : 'hit', ...headline } as const
  if (round.cue === 'shown') {
    const advice = t(hearingOf(round) === 'no-voice' ? 'spell.looked-again' : 'spell.was-shown')
    return { ...fine, detail: sentences(advice, last) }
  }
  if (step !== 'whole') return { ...fine, detail: sentences(t('spell.steps-up'), last) }
  if (!list?.isWordMastered) return { ...fine, detail: sentences(t('spell.another-day'), last) }
  const detail =
    list.mastered === list.size ? t('spell.list-mastered') : sentences(t('spell.mastered'), last)
  return { ...fine, tune: 'win', detail }
}

function testRemark(round: View, { answered, size, marks }: TestView): Remark {
  if (!marks) {
    const headline = t('spell.position', { position: answered + 1, size })
    const headlineAloud = [{ text: headline }, ...dictationOf(round)]
    return { mood: 'happy', tune: 'tap', headline, headlineAloud, detail: '' }
  }
  const count = marks.filter(({ right }) => right).length
  return {
    mood: round.status === 'won' ? 'cheer' : 'happy',
    tune: count === size ? 'win' : 'hit',
    headline: t('spelling-test.result', { count, total: size }),
    detail: t(count === size ? 'spelling-test.all-right' : 'spelling-test.to-practise'),
  }
}

function slipHeadline(slip: LetterMark[], language: string): Pick<Remark, 'headline'> {
  const [first, ...others] = slip.filter(({ kind }) => kind !== 'right')
  if (first?.kind === 'swapped' && others.length === 1) return { headline: t('spell.slip.swapped') }
  if (first?.kind === 'capital' && others.every(({ kind }) => kind === 'capital')) {
    return { headline: t('spell.slip.capital') }
  }
  const letter = first && (first.wanted || first.typed).trim()
  if (
    !letter ||
    others.length > 0 ||
    first.kind === 'right' ||
    first.kind === 'swapped' ||
    first.kind === 'capital'
  ) {
    return { headline: t('spell.slip.several') }
  }
  const { kind } = first
  return quoting((letter) => t(`spell.slip.${kind}`, { letter }), letter, language, letterLine)
}

export function remark(round: View): Remark {
  const { status, slip, model, step, pattern, scrambled, clue, language } = round
  if (round.test) return testRemark(round, round.test)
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
    headlineAloud: [{ text: headline }, ...dictationOf(round)],
    detail: '',
    board: sentences(clue && describeClue(clue), letters && spelledOut(letters)),
  }
}
