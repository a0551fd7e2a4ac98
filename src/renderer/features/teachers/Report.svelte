<script lang="ts">
  import { flushSync } from 'svelte'
  import type { ListReport, Period } from '#contract/progress'
  import Icon from '../../ui/art/Icon.svelte'
  import Empty from '../../ui/Empty.svelte'
  import Screen from '../../ui/Screen.svelte'
  import ListSelect from '../lists/ListSelect.svelte'
  import PrintButtons from '../paper/PrintButtons.svelte'
  import { app, bridge } from '../../state/app.svelte'
  import { announce, reportExport } from '../../state/messages.svelte'
  import { t } from '../../state/text.svelte'
  import GroupSelect from '../players/GroupSelect.svelte'
  import ReportGrid from './ReportGrid.svelte'
  import ReportKey from './ReportKey.svelte'
  import ReportPages from './ReportPages.svelte'
  import ReportPeriod from './ReportPeriod.svelte'
  import { groupsOf } from '../players/roster.svelte'

  let { listId }: { listId?: string } = $props()
  let period = $state.raw<Period>({})
  let group = $state('')
  let report = $state.raw<ListReport>()
  let problem = $state('')
  let printing = $state(false)

  const groups = $derived(groupsOf(app.overview.players))
  const request = $derived(listId && ([listId, period, group || undefined] as const))
  const hasTries = $derived(
    report?.players.some(({ words, tests }) => tests[0] ?? words.some(({ tries }) => tries)),
  )

  // Asked for before anything is drawn, so that both processes work at once.
  $effect.pre(() => {
    const asked = request
    if (!asked) return
    void bridge.listReport(...asked).then((result) => {
      if (asked !== request) return
      report = result.ok ? result.value : undefined
      problem = result.ok ? '' : result.error.message
    })
  })

  $effect(() => {
    if (problem) return announce(problem)
    if (!report) return
    if (!hasTries) return announce(t('report.empty'))
    const [list, pupils, word] = [report.name, report.players.length, report.words[0]?.word ?? '']
    announce(t('ear.report', { list, pupils, word }), t('report.order'))
  })
</script>

<!-- The pages are as large as the grid, so they are made only when they are wanted. -->
<svelte:window
  onbeforeprint={() => flushSync(() => (printing = true))}
  onafterprint={() => (printing = false)}
/>

<Screen title={t('report.title')}>
  {#snippet extras()}
    <button
      disabled={!report}
      onclick={() => request && reportExport(bridge.exportReport(...request))}
    >
      <Icon name="chart" />{t('report.export')}
    </button>
  {/snippet}

  <div class="row">
    <ListSelect bind:value={listId} />
    {#if groups.length > 0}<GroupSelect {groups} bind:value={group} />{/if}
    <ReportPeriod onchange={(chosen) => (period = chosen)} />
  </div>

  {#if report && hasTries}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <section class="card grow scroller" tabindex="0" aria-label={t('report.order')}>
      {#key report}<ReportGrid {report} />{/key}
    </section>
    <div class="row">
      <div class="grow"><ReportKey {report} /></div>
      <PrintButtons name={t('report.file-name', { list: report.name })} landscape />
    </div>
    {#if printing}<ReportPages {report} {period} {group} />{/if}
  {:else if report || problem}
    <Empty text={problem || t('report.empty')} />
  {/if}
</Screen>

<style>
  .scroller {
    position: relative;
    min-height: 12rem;
    padding: 0;
    overflow: auto;
    border-radius: var(--round);
    contain: size;
  }
</style>
