import { message } from '#catalogue/message'
import type { Figures } from '#contract/app'
import { DIFFICULTIES } from '#contract/words'
import { THIRDS } from '../../words/difficulty'
import { LIVES } from './deal'
import { SCORING } from './score'

export const hangmanFigures: Pick<Figures, 'hangman'> = {
  hangman: {
    lives: LIVES,
    ...SCORING,
    difficulties: DIFFICULTIES.map((id) => ({
      id,
      name: message(`difficulty.${id}`),
      multiplier: THIRDS[id],
    })),
  },
}
