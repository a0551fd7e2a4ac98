<script lang="ts">
  import type { ModeName } from '#contract/setup'

  let { mode }: { mode: ModeName } = $props()
</script>

{#snippet tile(x: number, y: number, label: string, paint = 'cream', size = 26)}
  <rect {x} {y} width={size} height={size * 1.15} rx="6" fill="var(--{paint})" />
  <text x={x + size / 2} y={y + size * 0.82} font-size={size * 0.7}>{label}</text>
{/snippet}

{#snippet asking(label: string)}
  <rect x="14" y="34" width="52" height="42" rx="13" fill="var(--teal)" />
  <rect x="21" y="41" width="38" height="28" rx="8" fill="var(--cream)" />
  <path d="M40 34V24M34 50v4M47 50v4M36 61q5 3 9 0" />
  <circle cx="40" cy="21" r="4" fill="var(--coral)" />
  <path
    d="M86 10h48q10 0 10 10v22q0 10-10 10H92l-16 9 3-12q-3-3-3-7V20q0-10 10-10z"
    fill="var(--cream)"
  />
  <text x="110" y="40" font-size="26">{label}</text>
{/snippet}

<svg class="drawing" viewBox="0 0 158 116" stroke-width="3" aria-hidden="true">
  {#if mode === 'guess-number'}
    {@render tile(56, 10, '?', 'cream', 46)}
    <path d="M30 54V22M19 33l11-11 11 11M128 22v32M117 43l11 11 11-11" stroke-width="5" />
    <rect x="12" y="84" width="134" height="16" rx="8" fill="var(--cream)" />
    <rect x="56" y="84" width="46" height="16" rx="8" fill="var(--teal)" />
    <path d="M79 63v14" />
  {:else if mode === 'hangman'}
    <circle cx="79" cy="22" r="13" fill="var(--gold)" />
    <path d="M79 35v18l-11 15M79 53l11 15M79 43L60 32M79 43l19-11" stroke-width="4" />
    <path d="M74 19v1M84 19v1M74 26q5 4 10 0" stroke-width="2.5" />
    {#each ['W', '', 'R', 'D'] as letter, place (place)}
      {@render tile(19 + place * 31, 77, letter)}
    {/each}
  {:else if mode === 'think-number'}
    {@render asking('16?')}
    {@render tile(82, 74, '', 'gold')}
    {@render tile(114, 74, '', 'coral')}
    <path d="M95 96V82M89 88l6-6 6 6M127 82v14M121 90l6 6 6-6" />
  {:else}
    {@render asking('E?')}
    {#each ['', 'E', '', ''] as letter, place (place)}
      {@render tile(40 + place * 27, 83, letter, letter ? 'gold' : 'cream', 22)}
    {/each}
  {/if}
</svg>

<style>
  svg {
    width: 100%;
  }
</style>
