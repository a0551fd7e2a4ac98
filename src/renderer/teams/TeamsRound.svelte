<script lang="ts">
  import type { Move } from '#contract/moves'
  import type { Result } from '#contract/result'
  import type { TeamsView } from '#contract/teams'
  import NarratedBoard from '../round/NarratedBoard.svelte'
  import { bridge } from '../state/app.svelte'
  import { takeFocus } from '../state/keys'
  import { t } from '../state/text.svelte'
  import Scoreboard from './Scoreboard.svelte'

  let { view = $bindable(), onnext }: { view: TeamsView; onnext: () => void } = $props()

  const name = $derived(view.teams[view.turn ?? -1]?.name)

  async function send(move: Move): Promise<Result<unknown>> {
    const result = await bridge.playTeams(move)
    if (result.ok) view = result.value
    return result
  }
</script>

<Scoreboard {view} />
<div class="stack grow projected">
  <NarratedBoard
    round={view.round}
    {send}
    reword={(remark) => (name ? { ...remark, detail: t('teams.turn', { name }) } : remark)}
  />
</div>
{#if !name}
  <div class="row centred">
    <button class="painted large" onclick={onnext} {@attach takeFocus}>
      {t(view.over ? 'teams.results' : 'next.word')}
    </button>
  </div>
{/if}

<style>
  /* To be read from the back of a room. */
  .projected {
    --space: 0.7rem;
    --tile: 3.8rem;
    --clue: 1.5rem;
  }

  /* The keyboard shows them too. */
  .projected :global(.misses) {
    display: none;
  }
</style>
