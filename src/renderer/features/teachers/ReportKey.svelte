<script lang="ts" module>
  import type { Mastery, ReportCell } from '#contract/progress'

  export const SIGNS: Record<Mastery, string> = {
    mastered: '✓',
    'right-so-far': '○',
    practised: '◇',
    shaky: '△',
    'not-tried': '–',
  }

  /** What a cell's sign rests on, where that is not plain dictation. */
  export const CAVEATS = [
    { id: 'helped', icon: 'bulb', applies: ({ helped }: ReportCell) => helped > 0 },
    { id: 'shown', icon: 'eye', applies: ({ shown }: ReportCell) => shown > 0 },
    {
      id: 'no-voice',
      icon: 'mute',
      applies: ({ basis, unvoiced }: ReportCell) => (basis ? basis === 'no-voice' : unvoiced > 0),
    },
    { id: 'one-day', icon: 'calendar', applies: ({ basis }: ReportCell) => basis === 'one-day' },
  ] as const
</script>

<script lang="ts">
  import { MASTERIES, type ListReport } from '#contract/progress'
  import Icon from '../../ui/art/Icon.svelte'
  import { t } from '../../state/text.svelte'

  let { report }: { report: ListReport } = $props()

  const cells = $derived(report.players.flatMap(({ words }) => words))
  const masteries = $derived(
    MASTERIES.filter(
      (each) => each === 'mastered' || cells.some(({ mastery }) => mastery === each),
    ),
  )
</script>

<ul class="row bare soft">
  {#each masteries as mastery (mastery)}
    <li><b aria-hidden="true">{SIGNS[mastery]}</b>{t(`report.${mastery}`)}</li>
  {/each}
  {#each CAVEATS.filter(({ applies }) => cells.some(applies)) as { id, icon } (id)}
    <li><Icon name={icon} />{t(`report.${id}`)}</li>
  {/each}
  {#if report.omitted > 0}<li>{t('report.omitted', { count: report.omitted })}</li>{/if}
  <li>{t('report.rule')}</li>
</ul>

<style>
  ul {
    gap: 0 0.9rem;
    font-size: 0.85rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
</style>
