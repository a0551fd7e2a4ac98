import { message } from '#catalogue/message'
import type { ThinkNumberView } from '#contract/games/think-number'
import type { Example } from '../../core/game'

const SECRET = 31

export function example(): Example<ThinkNumberView> {
  return {
    setup: { mode: 'think-number', level: 'intermediate' },
    opening: message('example.your-number', { number: SECRET }),
    nextMove({ question }) {
      const number = Number(question)
      const answer = number === SECRET ? 'correct' : number < SECRET ? 'higher' : 'lower'
      const caption = message(`example.${answer}`, { secret: SECRET, number })
      return { move: { type: 'answer', answer }, caption }
    },
  }
}
