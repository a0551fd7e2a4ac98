<script lang="ts">
  import type { Move } from '#contract/moves'
  import type { Result } from '#contract/result'
  import type { TeamsView } from '#contract/teams'
  import { gameFor } from '../../games'
  import NarratedBoard from '../round/NarratedBoard.svelte'
  import { bridge } from '../../state/app.svelte'
  import { takeFocus } from '../../state/keys'
  import { t } from '../../state/text.svelte'
  import Scoreboard from './Scoreboard.svelte'

  let { view = $bindable(), onnext }: { view: TeamsView; onnext: () => void } = $props()

  const name = $derived(view.teams[view.turn ?? -1]?.name)
  const next = $derived(gameFor(view.round.mode).teams?.inWords ? 'next.word' : 'next.continue')
  const letters = $derived('tiles' in view.round ? view.round.tiles.length : undefined)

  async function send(move: Move): Promise<Result<unknown>> {
    const result = await bridge.playTeams(move)
    if (result.ok) view = result.value
    return result
  }
</script>

<Scoreboard {view} />
<div class="stack grow projected" style:--letters={letters}>
  <NarratedBoard
    round={view.round}
    {send}
    reword={(remark) => (name ? { ...remark, detail: t('teams.turn', { name }) } : remark)}
  />
</div>
{#if !name}
  <div class="row centred">
    <button class="painted large" onclick={onnext} {@attach takeFocus}>
      {t(view.over ? 'teams.results' : next)}
    </button>
  </div>
{/if}

<style>
  /* To be read from the back of a room. */
  .projected {
    --space: 0.7rem;
    --clue: 1.5rem;
  }

  .projected :global(.puzzle) {
    flex: 1;
  }

  .projected :global(.puzzle .stack) {
    --space: 0.4rem;
    align-self: stretch;
  }

  /* The word fills the room that is left: on one line, or on three if that makes it larger. */
  .projected :global(.puzzle .frame) {
    --tile: max(min(100cqh / 1.7, 100cqw / var(--letters) / 1.52), 100cqh / 5.6);
    flex: 1;
    align-content: center;
    min-height: 3.5rem;
    max-height: 10rem;
    container-type: size;
  }

  .projected :global(.keyboard) {
    --height: 2.8rem;
  }

  /* A number line and its keypad make room for the scores. */
  @media (height < 44rem) {
    .projected :global(.whole) {
      display: none;
    }

    .projected :global(.keypad button) {
      height: 2.5rem;
    }

    .projected :global(.track) {
      height: 3.9rem;
    }
  }

  /* The keyboard shows them too. */
  .projected :global(.misses) {
    display: none;
  }
</style>
