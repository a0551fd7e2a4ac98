import { message } from '#catalogue/message'
import { refuse, type Result } from '#contract/result'
import type { WordCheck } from '#contract/round'
import { keysOf } from '../../engine/words/alphabet/spelling'
import { barredFor } from '../players/settings'
import { activeRound } from '../records/in-progress'
import type { World } from '../world'

/** Checks the word that has just beaten the computer, and keeps it if the answers were true. */
export function tellWord(world: World, typed: string): Result<WordCheck> {
  const round = activeRound(world)?.round
  const check = round?.game.checkSecret?.(round.state, typed)
  if (!check) return refuse('not-asked', message('think-word.not-asked'))
  if (!check.ok) return check
  const { language, remembered } = check.value
  if (!language) return check
  const word = keysOf(check.value.word, language)
  if (barredFor(world, language).mayBe([...word])) {
    return refuse('barred-word', message('think-word.barred'))
  }
  if (remembered) world.profile.remembered.put({ id: `${language}/${word}`, language, word })
  return check
}
