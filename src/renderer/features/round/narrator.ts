import { linesOf } from '../../games/speech'
import type { Remark } from '../../games/types'
import { narrate } from '../../state/voice.svelte'

/** Reads one remark after another. A clue is read when it appears, and then only on request. */
export function createNarrator(): (remark: Remark) => void {
  let last: Remark | undefined
  return (remark) => {
    const { clue, headline } = remark
    if (clue?.text === last?.clue?.text) narrate(...linesOf({ ...remark, clue: undefined }))
    else if (clue && headline === last?.headline) narrate(clue)
    else narrate(...linesOf(remark))
    last = remark
  }
}
