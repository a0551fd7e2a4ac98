import fc from 'fast-check'

const level = fc.constantFrom('baby', 'intermediate', 'advanced')

export default {
  setup: fc.record({ level, oneLie: fc.boolean() }),
  move: fc
    .constantFrom('higher', 'lower', 'higher', 'lower', 'correct')
    .map((answer) => ({ type: 'answer', answer })),
  hidden: [],
}
