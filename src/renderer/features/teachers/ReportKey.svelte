<script lang="ts" module>
  import type { Mastery } from '#contract/progress'

  export const SIGNS: Record<Mastery, string> = { mastered: '✓', shaky: '△', 'not-tried': '–' }
</script>

<script lang="ts">
  import { MASTERIES, type ListReport } from '#contract/progress'
  import Icon from '../../ui/art/Icon.svelte'
  import { t } from '../../state/text.svelte'

  let { report }: { report: ListReport } = $props()
</script>

<ul class="row bare soft">
  {#each MASTERIES as mastery (mastery)}
    <li><b aria-hidden="true">{SIGNS[mastery]}</b>{t(`report.${mastery}`)}</li>
  {/each}
  <li><Icon name="bulb" />{t('report.helped')}</li>
  {#if report.omitted > 0}<li>{t('report.omitted', { count: report.omitted })}</li>{/if}
</ul>

<style>
  ul {
    gap: 0 0.9rem;
    font-size: 0.9rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
</style>
