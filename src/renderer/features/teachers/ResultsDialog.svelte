<script lang="ts">
  import type { NamedFile, OpenedResults } from '#contract/class'
  import type { Player } from '#contract/players'
  import { bridge } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import Icon from '../../ui/art/Icon.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { visit } from '../../state/navigation.svelte'
  import { t } from '../../state/text.svelte'

  interface Props {
    files: NamedFile[]
    results: OpenedResults[]
    pupils: Player[]
    listId?: string
    onclose: () => void
  }
  let { files, results, pupils, listId, onclose }: Props = $props()

  /** By a stranger's key, the id of the pupil whom the teacher takes them for. */
  const chosen = $state<Record<string, string>>({})
  const assigned = $derived(Object.entries(chosen).filter(([, playerId]) => playerId))

  async function assign(): Promise<void> {
    const again = await attempt(bridge.openResults(files, Object.fromEntries(assigned)))
    if (!again) return
    for (const [key] of assigned) chosen[key] = ''
    results = again.map((each, at) => ({ ...each, tries: each.tries + (results[at]?.tries ?? 0) }))
  }
</script>

<Dialog title={t('class-file.results-title')} {onclose}>
  <ul class="stack bare">
    {#each results as { name, tries, strangers, leftOut, problem }, at (at)}
      <li>
        <Icon name={problem ? 'cross' : 'tick'} />
        <div class="grow">
          <strong><bdi>{name}</bdi></strong>
          {#if problem}
            <p class="problem">{problem}</p>
          {:else if tries > 0 || strangers.length === 0}
            <p class="soft">{t('class-file.tries', { count: tries })}</p>
          {/if}
          {#each strangers as { key, name, tries }, place (place)}
            <label class="row">
              <span class="grow">{t('class-file.stranger', { name, count: tries })}</span>
              <select bind:value={() => chosen[key] ?? '', (id) => (chosen[key] = id)}>
                <option value="">{t('class-file.leave-out')}</option>
                {#each pupils as pupil (pupil.id)}
                  <option value={pupil.id} dir="auto">{pupil.name}</option>
                {/each}
              </select>
            </label>
          {/each}
          {#if leftOut > 0}<p>{t('class-file.left-out', { count: leftOut })}</p>{/if}
        </div>
      </li>
    {/each}
  </ul>
  <!-- One button for both steps, so that the focus stays on it. -->
  {#if results.some(({ problem }) => !problem)}
    {const isAssigning = $derived(assigned.length > 0)}
    <button
      class="painted large"
      data-first
      onclick={() => (isAssigning ? assign() : visit({ name: 'report', listId }))}
    >
      <Icon name={isAssigning ? 'tick' : 'chart'} />
      {t(isAssigning ? 'class-file.assign' : 'report.title')}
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
