import type { Refusal, Result } from '#contract/result'
import type { FollowUp, RoundView } from '#contract/round'
import type { ModeName, Setup } from '#contract/setup'
import { app, bridge } from './app.svelte'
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
  const replace = await new Promise<boolean>((answer) => (app.replacing = { round, answer }))
  app.replacing = undefined
  return replace
}

/** As `enterRound`, but asks first if the player has begun another. */
export async function replaceRound(
  call: () => Promise<Result<RoundView>>,
): Promise<Refusal | null> {
  return (await mayReplaceRound()) ? enterRound(call()) : null
}

/** As `replaceRound`, but a refusal is told to the player. */
async function start(call: () => Promise<Result<RoundView>>): Promise<void> {
  const refusal = await replaceRound(call)
  if (refusal) toast(refusal.message)
}

export function startRound(setup: Setup): Promise<void> {
  return start(() => bridge.startRound(setup))
}

/** Starts a round with the player's remembered options. */
export function startGame(mode: ModeName): Promise<void> {
  return start(() => bridge.startGame(mode))
}

export function startDaily(mode: ModeName, date: string): Promise<void> {
  return start(() => bridge.startDaily(mode, date))
}

/** The player's own unfinished round, though a match's turn may be on show in its place. */
export async function waitingRound(): Promise<RoundView | undefined> {
  const own = app.round?.inMatch ? await attempt(bridge.ownRound()) : app.round
  return own?.status === 'playing' ? own : undefined
}

/** Goes back to that round. */
export async function carryOn(): Promise<void> {
  if (app.round?.inMatch) await enterRound(bridge.returnToRound())
  else visit({ name: 'round' })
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
