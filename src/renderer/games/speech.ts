import type { RoundView } from '#contract/round'
import { app } from '../state/app.svelte'
import { wordLine, type Line } from '../state/voice.svelte'
import type { Remark } from './types'

const GAP = '\ufffc'

/** The language of a round's letters and words, if it has any. */
export function languageOf(round: RoundView): string | undefined {
  return 'language' in round ? round.language : undefined
}

/** A headline around a letter or word, which is spoken in a language of its own. */
export function quoting(
  write: (quote: string) => string,
  quote: string,
  language?: string,
): Pick<Remark, 'headline' | 'headlineAloud'> {
  const headlineAloud = write(GAP)
    .split(GAP)
    .flatMap((text, at) => (at === 0 ? [{ text }] : [wordLine(quote, language), { text }]))
  const lowered = app.settings.letters === 'lower-case' && [...quote].length === 1
  return { headline: write(lowered ? quote.toLocaleLowerCase(language) : quote), headlineAloud }
}

/** All that the voice says of a remark. The clue comes last. */
export function linesOf({ headline, headlineAloud, detail, clue }: Remark): Line[] {
  return [...(headlineAloud ?? [{ text: headline }]), { text: detail }, ...(clue ? [clue] : [])]
}
