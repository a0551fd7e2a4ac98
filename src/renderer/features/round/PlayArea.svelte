<script lang="ts">
  import { untrack } from 'svelte'
  import type { Move } from '#contract/moves'
  import type { Result as Answer } from '#contract/result'
  import type { RoundView } from '#contract/round'
  import Logo from '../../ui/art/Logo.svelte'
  import { app, bridge, isBeginner } from '../../state/app.svelte'
  import PlayOn from './PlayOn.svelte'
  import { watchLesson } from './lesson.svelte'
  import { againstTheClock, beginnersGameFor, kindly, withNews } from './remarks'
  import StarRow from '../../ui/StarRow.svelte'
  import Screen from '../../ui/Screen.svelte'
  import { gameFor } from '../../games'
  import Counters from './Counters.svelte'
  import NarratedBoard from './NarratedBoard.svelte'
  import Result from './Result.svelte'

  let { round }: { round: RoundView } = $props()

  const game = $derived(gameFor(round.mode))
  const beginners = $derived(beginnersGameFor(round))
  const over = $derived(round.status !== 'playing')
  const lesson = watchLesson(() => round)
  const foundFinished = untrack(() => over && round.id)

  async function send(move: Move): Promise<Answer<RoundView>> {
    const answer = await bridge.play(move)
    if (answer.ok) app.round = answer.value
    return answer
  }
</script>

<Screen title={(beginners ?? game).title}>
  {#snippet heading()}
    {#if beginners}
      {beginners.title}
    {:else if game.logoBlank}
      <Logo word={game.title} blank={Math.min(game.logoBlank, game.title.length - 2)} />
    {:else}
      {game.title}
    {/if}
  {/snippet}
  {#snippet extras()}
    {#if lesson.now}<span class="stars"><StarRow {...lesson.now} /></span>{/if}
    <Counters {round} brief={Boolean(beginners)} />{/snippet}

  <NarratedBoard
    {round}
    {send}
    instead={beginners}
    reword={(remark) => withNews(round, lesson.now, kindly(round, againstTheClock(round, remark)))}
  />
  {#if over && isBeginner(round.playerId) && !round.clock}
    <PlayOn {round} />
  {:else if over}
    <Result {round} justEnded={foundFinished !== round.id} />
  {/if}
</Screen>

<style>
  .stars {
    display: flex;
    font-size: 1.5rem;
  }
</style>
