import fc from 'fast-check'
import { moveOf } from '../../../../testing/rounds'

export default {
  setup: fc.record({ word: fc.constantFrom('speed', 'abbey'), hard: fc.boolean() }),
  move: fc.constantFrom('speed', 'erase', 'HOUSE', 'crane', 'kebab', 'qqqqq', 'cat').map(moveOf),
  twins: ['jiffy', 'fizzy'].map((word) => ({ word })),
  hidden: [{ word: 'zebra' }, { word: 'waltz', language: 'en' }, { daily: true }],
}
