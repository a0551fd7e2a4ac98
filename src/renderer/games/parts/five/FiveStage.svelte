<script lang="ts">
  import type { Snippet } from 'svelte'
  import { formatForeignLanguage } from '../../../state/format'
  import { t } from '../../../state/text.svelte'
  import type { Remark } from '../../types'
  import Says from '../Says.svelte'
  import Legend from './Legend.svelte'

  interface Props {
    remark: Remark
    language: string
    rows: Snippet
    /** Under the robot. */
    children?: Snippet
  }
  let { remark, language, rows, children }: Props = $props()
  const foreign = $derived(formatForeignLanguage(language))
</script>

<section class="card grow" aria-label={t('play.board')}>
  <div class="stack talk">
    <Says {remark} room="7.5rem" />
    <Legend />
    <div class="row centred">
      {#if foreign}<p class="chip">{foreign}</p>{/if}
      {@render children?.()}
    </div>
  </div>
  <div class="stack tries">{@render rows()}</div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap-s) var(--gap);
    padding-block: 0.6rem;
  }

  .talk {
    --space: 0.4rem;
    flex: 1 1 17rem;
    justify-content: space-evenly;
  }

  .tries {
    flex: 1 1 15rem;
  }

  .row {
    gap: 0 var(--gap-s);
  }
</style>
