import fc from 'fast-check'

export default {
  setup: fc.record({ length: fc.integer({ min: 3, max: 4 }) }),
  move: fc
    .array(fc.nat(4), { maxLength: 2 })
    .map((positions) => ({ type: 'positions', positions })),
  hidden: [],
}
