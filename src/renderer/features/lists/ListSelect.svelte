<script lang="ts">
  import { isSaved, isStarter, type PracticeList } from '#contract/progress'
  import { formatLanguage } from '../../state/format'
  import { bridge } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { t } from '../../state/text.svelte'

  /** The id of a saved list or a starter list. Without one, the newest list is chosen. */
  let { value = $bindable() }: { value: string | undefined } = $props()
  let lists = $state.raw<PracticeList[]>([])

  const saved = $derived(lists.filter(isSaved).toReversed())
  const starters = $derived(lists.filter(isStarter))

  void attempt(bridge.practiceLists()).then((found = []) => {
    lists = found
    if (lists.some(({ id }) => id === value)) return
    value = (saved[0] ?? starters.find(({ tried }) => tried > 0) ?? starters[0])?.id
  })
</script>

{#snippet group(label: string, some: PracticeList[])}
  {#if some.length > 0}
    <optgroup {label}>
      {#each some as { id, name } (id)}<option value={id} dir="auto">{name}</option>{/each}
    </optgroup>
  {/if}
{/snippet}

<select
  aria-label={t('progress.list')}
  {value}
  onchange={(event) => (value = event.currentTarget.value)}
>
  {@render group(t('progress.saved-lists'), saved)}
  {#each Map.groupBy(starters, ({ language }) => language) as [language, some] (language)}
    {@render group(formatLanguage(language), some)}
  {/each}
</select>

<style>
  select {
    max-width: 18rem;
    text-overflow: ellipsis;
  }
</style>
