<script lang="ts">
  import type { Certainties } from '#contract/games/crack-safe'
  import { SAFES, type SafeLevel } from '#contract/safe'
  import { t } from '../../../state/text.svelte'
  import Combination from '../../parts/safe/Combination.svelte'
  import SafeSymbol from '../../parts/safe/SafeSymbol.svelte'
  import { spellOut } from '../../parts/safe/words'

  // The symbols that each place could still hold.

  let { level, known }: { level: SafeLevel; known: Certainties } = $props()
  const { symbols } = $derived(SAFES[level])
</script>

<ol class="bare">
  {#each known.places as possible, place (place)}
    <li class={{ certain: possible.length === 1 }}>
      <span class="unseen">
        {t('safe.place', { place: place + 1, name: spellOut(level, possible) })}
      </span>
      <span class="soft number" aria-hidden="true">
        {t('safe-review.place', { place: place + 1 })}
      </span>
      {#each symbols as symbol (symbol)}
        <span class={['cell', { out: !possible.includes(symbol) }]}>
          {#if possible.includes(symbol)}<SafeSymbol {level} {symbol} />{/if}
        </span>
      {/each}
    </li>
  {/each}
</ol>
{#if known.present}
  <p class="row soft">
    {t('safe-review.present')}<span class="symbols">
      <Combination {level} text={known.present} />
    </span>
  </p>
{/if}

<style>
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.25rem;
    padding-block: 0.08rem;
  }

  .number {
    flex: none;
    width: 5.2rem;
  }

  .cell,
  .symbols {
    font-size: 1.8rem;
  }

  .cell {
    width: 1em;
    height: 1em;
    border-radius: 0.3rem;
  }

  .out {
    background: radial-gradient(circle, var(--well) 0.16em, transparent 0.18em);
  }

  .certain .cell:not(.out) {
    outline: var(--stroke) solid var(--focus);
  }

  .symbols {
    display: flex;
    color: var(--ink);
  }
</style>
