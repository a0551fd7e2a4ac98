import type { Handlers } from '#contract/bridge'
import type { playCalls } from '#contract/calls/play'
import { ok } from '#contract/result'
import { readRange } from '../../engine/numbers/range'
import type { World } from '../world'
import { roundAtStake } from './abandon'
import { exampleRound } from './example'
import { currentRound, ownRoundView, pause, play, resume, returnToRound } from './play'
import { draftInitials, signScore } from './signing'
import { tellWord } from './tell-word'

export function playHandlers(world: World): Handlers<keyof typeof playCalls> {
  const { inTurn } = world
  return {
    readRange,
    example: (mode) => exampleRound(world, mode),
    roundAtStake: () => inTurn(() => ok(roundAtStake(world))),
    ownRound: () => inTurn(() => ok(ownRoundView(world))),
    returnToRound: () => inTurn(() => returnToRound(world)),
    play: (move) => inTurn(() => play(world, move)),
    currentRound: () => inTurn(() => ok(currentRound(world))),
    pause: () => inTurn(() => ok(pause(world))),
    resume: () => inTurn(() => ok(resume(world))),
    tellWord: (word) => inTurn(() => tellWord(world, word)),
    signScore: (initials) => inTurn((action) => signScore(world, action, initials)),
    draftInitials: (initials) => inTurn(() => draftInitials(world, initials)),
  }
}
