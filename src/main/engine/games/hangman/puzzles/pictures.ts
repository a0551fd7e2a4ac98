import { message, verbatim } from '#catalogue/message'
import { pictureAddress } from '#contract/pictures'
import type { Reason } from '#contract/training'
import { shuffled } from '../../../core/random'
import type { PuzzleRequest } from '../../../core/training/puzzle'
import { keysOf, spell } from '../../../words/alphabet/spelling'
import type { Proven } from './proofs'

const PICTURES = 6
const LONGEST = 7

/**
 * For a beginner: which picture's word is on the board, which shows its first two letters. With one
 * step its first sound settles it, and with two there are rivals that begin with the same letter.
 */
export function whichPicture({ steps, language, words, random }: PuzzleRequest): Proven | null {
  const [secret, ...others] = shuffled(words, random).flatMap(({ word, picture, rarity }) =>
    picture && rarity === 1 && word.length <= LONGEST && /^\p{L}{3,}$/u.test(word)
      ? { word, keys: keysOf(word, language), address: pictureAddress(picture) }
      : [],
  )
  if (!secret) return null
  const { word, keys } = secret
  const apart = others.filter(
    ({ address }, at) =>
      address !== secret.address && others.findIndex((other) => other.address === address) === at,
  )
  const rivals = apart
    .filter((other) => other.keys[0] === keys[0] && other.keys[1] !== keys[1])
    .slice(0, steps > 1 ? 2 : 0)
  const rest = apart.filter((other) => other.keys[0] !== keys[0])
  const wrong = shuffled([...rivals, ...rest].slice(0, PICTURES - 1), random)
  // Never the first, which is the one that comes to hand.
  const pictures = wrong.toSpliced(1 + random(wrong.length), 0, secret)

  const cells = spell(word, language)
  const showing = Math.max(2, cells.length - 2)
  const reasoning = [rivals, []].slice(rivals.length > 0 ? 0 : 1).map((left, at): Reason => {
    const kept = pictures.filter((each) => each === secret || left.some((rival) => rival === each))
    const values = {
      letters: cells
        .slice(0, at + 1)
        .map(({ glyph }) => glyph)
        .join(''),
      words: kept.map((each) => each.word),
    }
    return {
      sentences: [message('puzzle.word.begins', values)],
      rows: kept.map((each) => pictures.indexOf(each)),
    }
  })
  return {
    kind: 'which-picture',
    question: message('puzzle.which-picture'),
    board: {
      asks: 'picture',
      language,
      direction: 'ltr',
      keys: [],
      tiles: cells.map(({ glyph }, at) =>
        at < showing ? { glyph, state: 'found' } : { glyph: null, state: 'blank' },
      ),
      pictures: pictures.map(({ word, address }) => ({ word, address })),
    },
    answers: [keys],
    label: verbatim(word),
    reasoning,
    lines: [cells.map(({ key }, at) => (at < showing ? key : null))],
  }
}
