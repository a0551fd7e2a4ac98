import fc from 'fast-check'
import { moveOf } from '../../../../testing/rounds'

const level = fc.constantFrom('baby', 'intermediate', 'advanced')

export default {
  setup: fc.record({ level, hardcore: fc.boolean() }),
  move: fc.integer({ min: 1, max: 10 }).map(moveOf),
  twins: [700, 800].map((secret) => ({ level: 'advanced', secret })),
  hidden: [
    { level: 'nostradamus' },
    { level: 'nostradamus', secret: 3_141_592_653 },
    { level: 'nostradamus', clock: true },
  ],
}
