<script lang="ts">
  import type { PracticeList } from '#contract/progress'
  import Icon from '../../ui/art/Icon.svelte'
  import { gameFor } from '../../games'
  import { visit } from '../../state/navigation.svelte'
  import { t } from '../../state/text.svelte'
  import ListProgress from '../../games/parts/lists/ListProgress.svelte'
  import { gamesForLists, playList } from './play-list'

  let { list }: { list: PracticeList } = $props()
  const report = $derived(t('report.file-name', { list: list.name }))
</script>

<div class="row practice">
  <div class="grow"><ListProgress {list} /></div>
  <button
    class="quiet"
    title={report}
    aria-label={report}
    onclick={() => visit({ name: 'report', listId: list.id })}
  >
    <Icon name="chart" />
  </button>
  <!-- The list's own Play button starts the first. -->
  {#each gamesForLists().slice(1) as mode (mode)}
    {const { title, paint } = $derived(gameFor(mode))}
    <button class="painted" style:--paint="var(--{paint})" onclick={() => playList(list.id, mode)}>
      {title}<bdi class="unseen">{list.name}</bdi>
    </button>
  {/each}
</div>

<style>
  .practice {
    flex-basis: 100%;
    gap: 0.3rem;
    padding-block: 0.4rem 0.7rem;
    border-bottom: 1px solid var(--well);
  }

  button {
    position: relative;
    min-height: 2.1rem;
  }
</style>
