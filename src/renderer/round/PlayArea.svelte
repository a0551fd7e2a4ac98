<script lang="ts">
  import { untrack } from 'svelte'
  import type { Move } from '#contract/moves'
  import type { Result as Answer } from '#contract/result'
  import type { RoundView } from '#contract/round'
  import Logo from '../art/Logo.svelte'
  import Screen from '../components/Screen.svelte'
  import { gameFor } from '../games'
  import { app, bridge } from '../state/app.svelte'
  import { againstTheClock } from './clock-remarks'
  import Counters from './Counters.svelte'
  import NarratedBoard from './NarratedBoard.svelte'
  import Result from './Result.svelte'

  let { round }: { round: RoundView } = $props()

  const game = $derived(gameFor(round.mode))
  const over = $derived(round.status !== 'playing')
  const foundFinished = untrack(() => over && round.id)

  async function send(move: Move): Promise<Answer<RoundView>> {
    const answer = await bridge.play(move)
    if (answer.ok) app.round = answer.value
    return answer
  }
</script>

<Screen title={game.title}>
  {#snippet heading()}
    {#if game.logoBlank}<Logo word={game.title} blank={game.logoBlank} />{:else}{game.title}{/if}
  {/snippet}
  {#snippet extras()}<Counters {round} />{/snippet}

  <NarratedBoard {round} {send} reword={(remark) => againstTheClock(round, remark)} />
  {#if over}<Result {round} justEnded={foundFinished !== round.id} />{/if}
</Screen>
