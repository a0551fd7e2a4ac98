import fc from 'fast-check'
import { MARKS } from '#contract/marks'

export default {
  setup: fc.record({ language: fc.constant('en') }),
  move: fc.record({
    type: fc.constant('marks'),
    marks: fc.array(fc.constantFrom(...MARKS, 'absent'), { minLength: 4, maxLength: 5 }),
  }),
  hidden: [],
}
