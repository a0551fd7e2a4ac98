<script lang="ts">
  import type { ModeName } from '#contract/setup'
  import { gameCards, whoGuesses } from '.'
  import Choice from '../ui/Choice.svelte'
  import { t } from '../state/text.svelte'

  interface Props {
    mode: ModeName
    /** Leaves out the modes that the screen has nothing for. */
    offers?: (mode: ModeName) => boolean
  }
  let { mode = $bindable(), offers = () => true }: Props = $props()

  const tabs = $derived(
    gameCards().flatMap(({ title, modes }) => {
      const sides = modes.filter(offers)
      return sides[0] ? { value: sides[0], label: title, sides } : []
    }),
  )
  const tab = $derived(tabs.find(({ sides }) => sides.includes(mode)))
</script>

<div class="row tabs">
  <Choice
    legend={t('play.game')}
    hideLegend
    options={tabs}
    value={tab?.value ?? mode}
    onchange={(value) => (mode = value)}
  />
  {#if tab && tab.sides.length > 1}
    <div class="sides">
      <Choice
        legend={t('guesser.title')}
        hideLegend
        options={tab.sides.map((value) => ({ value, label: whoGuesses(value) }))}
        value={mode}
        onchange={(value) => (mode = value)}
      />
    </div>
  {/if}
</div>

<style>
  .tabs {
    justify-content: space-between;
    column-gap: var(--gap);
  }

  /* Long names take two lines before the games take two rows. */
  @container (width >= 46rem) {
    .tabs :global(.row) {
      flex-wrap: nowrap;
      align-items: stretch;
    }
  }

  .sides :global(label) {
    border-radius: 1.2rem;
  }
</style>
