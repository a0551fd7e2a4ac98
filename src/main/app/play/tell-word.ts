import { message } from '#catalogue/message'
import { refuse, type Result } from '#contract/result'
import type { WordCheck } from '#contract/round'
import { apply } from '../../engine/core/round'
import { keysOf } from '../../engine/words/alphabet/spelling'
import { barredFor } from '../players/settings'
import { activeRound } from '../records/in-progress'
import { amendRound } from '../records/log'
import type { World } from '../world'
import { checkedRound, show } from './timekeeping'

/** Adds the secret that the player has told to the finished round on show. */
function keepTold(world: World, secret: string): void {
  const before = checkedRound(world)
  const round = before && apply(before.round, { type: 'told', secret })
  if (!before || !round?.ok) return
  const after = { ...before, round: round.value }
  amendRound(world.profile, after)
  world.emit({ type: 'round', round: show(world, after) })
}

/** Checks the word that has just beaten the computer, and remembers it if the answers were true. */
function checkTold(world: World, typed: string): Result<WordCheck> {
  const round = activeRound(world)?.round
  const check = round?.game.checkSecret?.(round.state, typed)
  if (!check) return refuse('not-asked', message('tell.not-asked'))
  if (!check.ok) return check
  const { language, remembered } = check.value
  if (!language) return check
  const word = keysOf(check.value.word, language)
  if (barredFor(world, language).mayBe([...word])) {
    return refuse('barred-word', message('tell.barred'))
  }
  if (remembered) world.profile.remembered.put({ id: `${language}/${word}`, language, word })
  return check
}

export function tellWord(world: World, typed: string): Result<WordCheck> {
  const check = checkTold(world, typed)
  if (check.ok) keepTold(world, check.value.word)
  return check
}
