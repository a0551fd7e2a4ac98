<script lang="ts">
  import type { Week } from '#contract/class'
  import Icon from '../../ui/art/Icon.svelte'
  import { bridge } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { startRound } from '../../state/rounds'
  import { t } from '../../state/text.svelte'
  import TestButton from './TestButton.svelte'

  let lists = $state.raw<Week['lists']>([])
  const tests = $derived(lists.filter(({ isTestOpen }) => isTestOpen))
  const labelId = $props.id()
  void attempt(bridge.thisWeek()).then((week) => (lists = week?.lists ?? []))
</script>

{#if lists.length > 1}
  <div role="group" aria-labelledby={labelId}>
    <span class={['label', { unseen: lists.length > 2 }]} id={labelId}>{t('week.title')}</span>
    {#each lists as { id, name, setup } (id)}
      <button class="painted" onclick={() => startRound(setup)}>
        <bdi class="several">{name}</bdi>
      </button>
    {/each}
  </div>
{:else if lists[0]}
  {const { setup } = $derived(lists[0])}
  <button class="painted" onclick={() => startRound(setup)}>
    <Icon name="book" />{t('week.title')}
  </button>
{/if}
{#if tests.length > 0}
  <div>
    {#each tests as { id, name } (id)}
      <TestButton list={id}>
        <bdi class={{ several: tests.length > 1 }}>
          {tests.length > 1 ? t('spelling-test.of', { list: name }) : t('spelling-test.title')}
        </bdi>
      </TestButton>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--gap-s);
    max-width: 94cqw;
  }

  .label {
    white-space: nowrap;
  }

  /* Lists of one level differ only in the end of their names, so a name gets two lines. */
  .several {
    display: -webkit-box;
    max-width: 16rem;
    overflow: hidden;
    font-size: 0.9rem;
    line-height: 1.1;
    text-wrap: balance;
    text-overflow: ellipsis;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  div > :global(button:has(.several)) {
    padding: 0 0.5rem;
  }

  button {
    --paint: var(--violet);

    min-width: 0;
  }
</style>
