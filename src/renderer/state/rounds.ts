import type { Refusal, Result } from '#contract/result'
import type { FollowUp, RoundView } from '#contract/round'
import type { ModeName, Setup } from '#contract/setup'
import { app, bridge, isBeginner } from './app.svelte'
import { attempt, toast } from './messages.svelte'
import { visit } from './navigation.svelte'

/** Shows the round that a call starts, or gives back the reason why it did not. */
export async function enterRound(call: Promise<Result<RoundView>>): Promise<Refusal | null> {
  const result = await call
  if (!result.ok) return result.error
  app.round = result.value
  visit({ name: 'round' })
  return null
}

async function mayReplaceRound(): Promise<boolean> {
  const round = await attempt(bridge.roundAtStake())
  if (!round) return true
  const replace =
    isBeginner() || (await new Promise<boolean>((answer) => (app.replacing = { round, answer })))
  app.replacing = undefined
  return replace
}

/** As `enterRound`, but asks first if the player has begun another. */
export async function replaceRound(
  start: (atStake: 'abandon') => Promise<Result<RoundView>>,
): Promise<Refusal | null> {
  return (await mayReplaceRound()) ? enterRound(start('abandon')) : null
}

export async function startRound(setup: Setup): Promise<void> {
  const refusal = await replaceRound((atStake) => bridge.startRound(setup, atStake))
  if (refusal) toast(refusal.message)
}

/** Starts a round with the player's remembered options. */
export async function startGame(mode: ModeName): Promise<void> {
  const refusal = await replaceRound((atStake) => bridge.startGame(mode, atStake))
  if (refusal) toast(refusal.message)
}

export async function syncRound(call: Promise<Result<RoundView | null>>): Promise<void> {
  const result = await call
  if (result.ok) app.round = result.value
}

export const NEXT_STEP_ID = 'next-step'

export function focusNextStep(): void {
  document.getElementById(NEXT_STEP_ID)?.focus()
}

export function takeStep(step?: FollowUp): void {
  if (step && 'setup' in step) void startRound(step.setup)
  else if (step) visit({ name: step.screen })
}
