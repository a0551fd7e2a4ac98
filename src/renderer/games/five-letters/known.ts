import { WORD_LENGTH } from '#contract/five'
import type { FivePosition } from '#contract/games/five-letters'
import type { Key } from '#contract/words'
import { capitals } from '../../state/format'
import { announce } from '../../state/messages.svelte'
import { formatSeries, sentences, t } from '../../state/text.svelte'
import { letterLine, narrate } from '../../state/voice.svelte'

/** Says the whole board at once: the places that are known, and the other letters tried. */
export function tellKnown({ history, keys, language }: FivePosition): void {
  const places = Array.from({ length: WORD_LENGTH }, (_, place) =>
    capitals(history.find(({ marks }) => marks[place] === 'here')?.guess.charAt(place) ?? ''),
  )
  const withState = (state: Key['state']): string[] =>
    keys.filter((key) => key.state === state).map(({ label }) => label)
  const groups = [
    { title: t('five.legend.here'), letters: places },
    { title: t('five.legend.elsewhere'), letters: withState('elsewhere') },
    { title: t('five.legend.absent'), letters: withState('miss') },
  ].filter(({ letters }) => letters.length > 0)

  const blank = t('letters.blank')
  const texts = groups.map(({ title, letters }) =>
    t('five-letters.known', { title, letters: formatSeries(letters.map((each) => each || blank)) }),
  )
  announce(sentences(...texts))
  narrate(
    ...groups.flatMap(({ title, letters }) => [
      { text: title },
      ...letters.map((letter) => (letter ? letterLine(letter, language) : { text: blank })),
    ]),
  )
}
