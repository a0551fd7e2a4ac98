<script lang="ts">
  import type { Week } from '#contract/class'
  import Icon from '../art/Icon.svelte'
  import { bridge } from '../state/app.svelte'
  import { attempt } from '../state/messages.svelte'
  import { startRound } from '../state/rounds'
  import { t } from '../state/text.svelte'

  let lists = $state.raw<Week['lists']>([])
  void attempt(bridge.thisWeek()).then((week) => (lists = week?.lists ?? []))
</script>

{#each lists as { id, name, setup } (id)}
  <button class="painted" onclick={() => startRound(setup)}>
    <Icon name="book" />
    <span>
      {t('week.title')}
      {#if lists.length > 1}<small class="name"><bdi>{name}</bdi></small>{/if}
    </span>
  </button>
{/each}

<style>
  button {
    --paint: var(--violet);
  }

  button:has(small) {
    padding: 0.1rem 0.5rem;
    font-size: 0.9rem;
  }

  small {
    display: block;
    max-width: 8rem;
    font-size: inherit;
    font-weight: 400;
  }
</style>
