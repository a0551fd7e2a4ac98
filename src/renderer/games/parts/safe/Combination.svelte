<script lang="ts">
  import type { SafeLevel } from '#contract/safe'
  import SafeSymbol from './SafeSymbol.svelte'
  import { spellOut } from './words'

  let { level, text }: { level: SafeLevel; text: string } = $props()
</script>

<span role="img" aria-label={spellOut(level, text)}>
  {#each text as symbol, place (place)}<SafeSymbol {level} {symbol} />{/each}
</span>

<style>
  span {
    display: inline-flex;
    gap: var(--between, 0.06em);
    vertical-align: middle;
  }
</style>
