import { message } from '#catalogue/message'
import type { CrackSafeView } from '#contract/games/crack-safe'
import type { Example } from '../../core/game'

const TRIES = [
  { text: '111', caption: message('crack-safe.example.1') },
  { text: '234', caption: message('crack-safe.example.2') },
  { text: '243', caption: message('crack-safe.example.3') },
]
const OPENS = { text: '432', caption: message('crack-safe.example.4') }

export function example(): Example<CrackSafeView> {
  return {
    setup: { mode: 'crack-safe', level: 'small', secret: OPENS.text },
    opening: message('crack-safe.example.opening'),
    nextMove({ guesses }) {
      const { text, caption } = TRIES[guesses] ?? OPENS
      return { move: { type: 'guess', text }, caption }
    },
  }
}
