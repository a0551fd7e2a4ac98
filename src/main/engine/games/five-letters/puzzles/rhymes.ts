import { message, verbatim, type Message } from '#catalogue/message'
import { WORD_LENGTH } from '#contract/five'
import { pick, shuffled, type Random } from '../../../core/random'
import type { Puzzle } from '../../../core/training/puzzle'
import type { Dictionary } from '../../../five/dictionary'
import { upperCase } from '../../../words/alphabet/letters'

const RHYMES = { min: 3, max: 5 }
const CHOICES = 6
/** How many of the choices are rhymes themselves, which is the obvious thing to try. */
const OBVIOUS = 2

/** Null unless the words differ in one place only, and a familiar word tells them all apart. */
export function tellApart(
  dictionary: Dictionary,
  rhymes: number[],
  random: Random,
): Puzzle<'five-letters'> | null {
  const { language } = dictionary.source
  const keysOf = (word: number): string => dictionary.keysOf(word)
  const spelled = (word: number): string => dictionary.spellingOf(word)
  const lettersAt = (place: number): string[] => [
    ...new Set(rhymes.map((word) => keysOf(word).charAt(place))),
  ]
  const [differing, other] = Array.from({ length: WORD_LENGTH }, (_, at) => lettersAt(at)).filter(
    ({ length }) => length > 1,
  )
  if (!differing || other || rhymes.length < RHYMES.min || rhymes.length > RHYMES.max) return null

  const tested = (word: number): string[] => differing.filter((key) => keysOf(word).includes(key))
  const confused = (guess: number): number[] | undefined =>
    rhymes
      .map((one) =>
        rhymes.filter((two) => dictionary.answer(guess, one) === dictionary.answer(guess, two)),
      )
      .find(({ length }) => length > 1)
  const tries = shuffled([...dictionary.secrets], random).filter((word) => !rhymes.includes(word))
  const best = tries.find((word) => tested(word).length === rhymes.length - 1 && !confused(word))
  const near = tries
    .filter((word) => tested(word).length === rhymes.length - 2 && confused(word))
    .slice(0, CHOICES - OBVIOUS - 1)
  const obvious = rhymes.filter(confused).slice(0, OBVIOUS)
  const [rival] = near
  if (best === undefined || rival === undefined || near.length + obvious.length < CHOICES - 1)
    return null

  const wrong = shuffled([...obvious, ...near], random)
  // Never the first, which is the one that comes to hand.
  const choices = wrong.toSpliced(1 + random(wrong.length), 0, best)
  const capitals = (keys: string[]): string[] => keys.map((key) => upperCase(key, language))
  const flawOf = (word: number): Message =>
    message('puzzle.five.confuses', {
      word: spelled(word),
      words: confused(word)?.map(spelled) ?? [],
    })
  const about = (...words: number[]): number[] => words.map((word) => choices.indexOf(word))
  return {
    kind: 'rhymes',
    question: message('puzzle.rhymes'),
    board: { language, rhymes: rhymes.map(spelled), choices: choices.map(spelled) },
    answers: [keysOf(best)],
    label: verbatim(spelled(best)),
    reasoning: [
      { sentences: [message('puzzle.five.differ', { letters: capitals(differing) })] },
      { sentences: [message('puzzle.five.one-at-a-time')], rows: about(...obvious) },
      // With three rhymes, no other word looks any better than a rhyme does.
      ...near
        .slice(0, rhymes.length - RHYMES.min)
        .map((word) => ({ sentences: [flawOf(word)], rows: about(word) })),
      {
        sentences: [
          message('puzzle.five.tests', { word: spelled(best), letters: capitals(tested(best)) }),
        ],
        rows: about(best),
      },
    ],
    flaws: Object.fromEntries(wrong.map((word) => [keysOf(word), flawOf(word)])),
  }
}

/** Up to so many familiar words that differ only in their first letter. */
export function drawRhymes(dictionary: Dictionary, count: number, random: Random): number[] {
  const secrets = [...dictionary.secrets]
  const ending = dictionary.keysOf(pick(secrets, random)).slice(1)
  const family = dictionary.everyday.filter((word) => dictionary.keysOf(word).endsWith(ending))
  return shuffled(family, random).slice(0, count)
}
