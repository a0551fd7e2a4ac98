import { BLANK } from '#contract/progress'
import type { RoundView } from '#contract/round'
import type { WordTurn } from '#contract/words'
import { app } from '../../state/app.svelte'
import { formatSeries, t } from '../../state/text.svelte'
import { letterLine, wordLine, type Line } from '../../state/voice.svelte'
import type { Remark } from '../types'

const GAP = '\ufffc'

/** The language of a round's letters and words, if it has any. */
export function languageOf(round: RoundView): string | undefined {
  return 'language' in round ? round.language : undefined
}

export type Headline = Pick<Remark, 'headline' | 'headlineAloud'>

/** A headline around a word, which is spoken in a language of its own. */
export function quoting(
  write: (quote: string) => string,
  quote: string,
  language?: string,
  lineOf = wordLine,
): Headline {
  const headlineAloud = write(GAP)
    .split(GAP)
    .flatMap((text, at) => (at === 0 ? [{ text }] : [lineOf(quote, language), { text }]))
  return { headline: write(quote), headlineAloud }
}

/** The same around a letter, in the case that the player reads. */
export function quotingLetter(
  write: (letter: string) => string,
  letter: string,
  language?: string,
): Headline {
  const shown = app.settings.letters === 'lower-case' ? letter.toLocaleLowerCase(language) : letter
  const headline = write(/\p{Ll}/u.test(shown) ? t('letters.quoted', { letter: shown }) : shown)
  return { ...quoting(write, letter, language, letterLine), headline }
}

/** For screen readers, which would spell out a sentence's gap or skip it. */
export function describeClue(clue: string): string {
  const said = clue.replaceAll(BLANK, t('letters.blank')).replace(/\.$/, '')
  return t('word.clue-is', { clue: said })
}

/** The wrong guesses of a word game, to be read and to be spoken. */
export function describeMisses(round: { history: WordTurn[]; language: string }): Remark['recap'] {
  const misses = round.history.filter(({ found }) => found === 0).map(({ guess }) => guess)
  if (misses.length === 0) return undefined
  const [before = ''] = t('ear.missed', { guesses: GAP }).split(GAP)
  return {
    text: t('ear.missed', { guesses: formatSeries(misses) }),
    aloud: [{ text: before }, ...misses.map((guess) => letterLine(guess, round.language))],
  }
}

/** All that the voice says of a remark. The clue comes last. */
export function linesOf({ headline, headlineAloud, detail, clue, pronounce }: Remark): Line[] {
  const lines = [
    ...(headlineAloud ?? [{ text: headline }]),
    { text: detail },
    ...(clue ? [clue] : []),
  ]
  return pronounce ? lines.map((line) => ({ ...line, text: pronounce(line.text) })) : lines
}
