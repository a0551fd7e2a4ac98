import { message } from '#catalogue/message'
import type { GuessNumberView } from '#contract/games/guess-number'
import type { Example } from '../../core/game'
import { middleOf } from '../../numbers/solver/halving'

export function example(): Example<GuessNumberView> {
  return {
    setup: { mode: 'guess-number', level: 'intermediate', secret: 68 },
    opening: message('example.my-number'),
    nextMove({ possible }) {
      const number = middleOf(possible)
      const caption = message('example.guess-number', { number })
      return { move: { type: 'guess', text: String(number) }, caption }
    },
  }
}
