import fc from 'fast-check'
import { moveOf } from '../../../../testing/rounds'

export default {
  setup: fc.record({ level: fc.constant('small'), helper: fc.boolean(), byPlace: fc.boolean() }),
  move: fc.oneof(
    fc.stringMatching(/^[1-4]{3,5}$/).map(moveOf),
    fc.constantFrom(...'145').map((symbol) => ({ type: 'cross', symbol })),
  ),
  twins: ['1255', '1266'].map((secret) => ({ level: 'classic', secret, helper: true })),
  hidden: [
    { level: 'large' },
    { level: 'large', secret: '87658' },
    { level: 'large', clock: true },
    { daily: true },
  ],
}
