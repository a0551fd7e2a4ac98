import fc from 'fast-check'

export default {
  setup: fc.record({ level: fc.constantFrom('small', 'classic', 'digits') }),
  move: fc.record({ type: fc.constant('pegs'), exact: fc.nat(4), near: fc.nat(2) }),
  hidden: [],
}
