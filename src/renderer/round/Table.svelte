<script lang="ts">
  import { untrack } from 'svelte'
  import type { Refusal } from '#contract/result'
  import type { Move, RoundView } from '#contract/round'
  import Confetti from '../art/Confetti.svelte'
  import Logo from '../art/Logo.svelte'
  import Screen from '../components/Screen.svelte'
  import { gameFor } from '../games'
  import type { Remark } from '../games/types'
  import { app, bridge } from '../state/app.svelte'
  import { announce } from '../state/messages.svelte'
  import { playTune } from '../state/sound'
  import { againstTheClock } from './clock-remarks'
  import Counters from './Counters.svelte'
  import Paused from './Paused.svelte'
  import Result from './Result.svelte'

  let { round }: { round: RoundView } = $props()
  let refused = $state.raw<{ round: RoundView; refusal: Refusal }>()

  const game = $derived(gameFor(round.mode))
  const over = $derived(round.status !== 'playing')
  const standing = $derived(againstTheClock(round, game.remark(round)))
  const remark: Remark = $derived.by(() => {
    if (refused?.round !== round) return standing
    const headline = game.playerGuesses ? refused.refusal.message : standing.headline
    const detail = game.playerGuesses ? 'That cost you nothing.' : refused.refusal.message
    return { mood: 'puzzled', tune: 'refused', headline, detail }
  })
  const words = $derived([remark.headline, remark.detail, remark.spoken].join(' '))
  // A result that is merely looked at again is not celebrated again.
  const overAtFirst = untrack(() => over && round.id)

  $effect(() => {
    announce(words)
    if (refused !== undefined || overAtFirst !== untrack(() => round.id))
      untrack(() => playTune(remark.tune))
  })

  async function play(move: Move): Promise<Refusal | null> {
    const result = await bridge.play(move)
    if (result.ok) app.round = result.value
    else if (!over) refused = { round, refusal: result.error }
    return result.ok ? null : result.error
  }
</script>

<Screen title={game.title}>
  {#snippet heading()}
    {#if round.mode === 'hangman'}<Logo word={game.title} blank={5} />{:else}{game.title}{/if}
  {/snippet}
  {#snippet extras()}<Counters {round} />{/snippet}

  {#if round.clock?.paused}
    <Paused />
  {:else}
    <game.Board {round} {remark} {play} />
  {/if}
  {#if over}
    <Result {round} />
    {#if standing.tune === 'win' && overAtFirst !== round.id}<Confetti />{/if}
  {/if}
</Screen>
