<script lang="ts">
  import type { Snippet } from 'svelte'
  import { SAFES, type SafeLevel } from '#contract/safe'
  import { t } from '../../../state/text.svelte'
  import Says from '../Says.svelte'
  import type { Remark } from '../../types'
  import Legend from './Legend.svelte'

  interface Props {
    level: SafeLevel
    remark: Remark
    /** The safe and its controls. */
    children: Snippet
    rows: Snippet
  }
  let { level, remark, children, rows }: Props = $props()
  const { places } = $derived(SAFES[level])
</script>

<section
  class="card grow"
  aria-label={t('play.board')}
  style:--places={places}
  style:--dial="{Math.min(4.2, 17 / places)}em"
>
  <div class="stack play">
    <Says {remark} room="5.6rem" />
    {@render children()}
  </div>
  <div class="stack log">
    {@render rows()}
    <Legend />
  </div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap) var(--gap-l);
    padding-block: 0.7rem;
  }

  .play {
    --space: 0.6rem;
    flex: 36 1 18.5rem;
  }

  .log {
    --space: 0.4rem;
    flex: 10 1 max(15rem, var(--places) * 2.6rem + 3rem);
  }

  /* In the Rules' example, the controls would only invite a click. */
  :global([inert]) .play > :global(:nth-child(n + 3)) {
    display: none;
  }
</style>
