<script lang="ts">
  import type { OpenedResults } from '#contract/class'
  import Icon from '../../ui/art/Icon.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { visit } from '../../state/navigation.svelte'
  import { t } from '../../state/text.svelte'

  interface Props {
    results: OpenedResults[]
    listId?: string
    onclose: () => void
  }
  let { results, listId, onclose }: Props = $props()
</script>

<Dialog title={t('class-file.results-title')} {onclose}>
  <ul class="stack bare">
    {#each results as { name, tries, newcomers, leftOut, problem }, at (at)}
      <li>
        <Icon name={problem ? 'cross' : 'tick'} />
        <div class="grow">
          <strong><bdi>{name}</bdi></strong>
          <p class={problem ? 'problem' : 'soft'}>
            {problem ?? t('class-file.tries', { count: tries })}
          </p>
          {#if newcomers.length > 0}<p>{t('class-file.newcomers', { names: newcomers })}</p>{/if}
          {#if leftOut > 0}<p>{t('class-file.left-out', { count: leftOut })}</p>{/if}
        </div>
      </li>
    {/each}
  </ul>
  {#if results.some(({ problem }) => !problem)}
    <button class="painted large" data-first onclick={() => visit({ name: 'report', listId })}>
      <Icon name="chart" />{t('report.title')}
    </button>
  {/if}
</Dialog>

<style>
  ul {
    --space: var(--gap-s);
  }

  li {
    display: flex;
    gap: var(--gap-s);
    overflow-wrap: anywhere;
  }
</style>
