import fc from 'fast-check'
import { moveOf } from '../../../../testing/rounds'

// Its word is in the view, since hearing or seeing it is the puzzle.
export default {
  setup: fc.constant({ list: 'space' }),
  move: fc.constantFrom('planit', 'plant', 'palnet', 'planet').map(moveOf),
  hidden: [],
}
