import { message } from '#catalogue/message'
import { PAR } from '#contract/games/five-letters'
import type { Feat } from '../../core/collection'
import type { State } from './rules'

const mode = 'five-letters'
const isWon = ({ status }: State): boolean => status === 'won'

export const feats: Feat<typeof mode, State>[] = [
  {
    picture: 'bookmark',
    name: message('feat.five', { count: 3 }),
    times: 3,
    isDone: isWon,
    setup: { mode, easy: true },
  },
  {
    picture: 'rosette',
    name: message('feat.five-par', { tries: PAR.tries, count: 3 }),
    times: 3,
    isDone: (state) => isWon(state) && state.history.length <= PAR.tries,
    setup: { mode },
  },
  {
    picture: 'nerd-face',
    name: message('feat.five-hard', { count: 5 }),
    times: 5,
    isDone: (state) => (state.hard ? isWon(state) : undefined),
    setup: { mode, hard: true },
  },
]
