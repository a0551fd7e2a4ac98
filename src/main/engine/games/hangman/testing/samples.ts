import fc from 'fast-check'
import { moveOf } from '../../../../testing/rounds'

export default {
  setup: fc.record({ strict: fc.boolean(), evil: fc.boolean() }),
  move: fc.constantFrom(...'abcdeglnpt', 'plane', 'planet').map(moveOf),
  twins: ['four', 'sour'].map((word) => ({ word })),
  hidden: [
    { category: 'birds', difficulty: 'hard' },
    { daily: true },
    { word: 'zymurgy', clue: 'Brewing' },
    { list: 'rare' },
    { list: 'rare', clock: true },
  ],
}
