<svelte:options namespace="svg" />

<!-- What the games' pictures are put together from. -->
<script lang="ts" module>
  import { screenLetters } from '../../state/format'

  /** The ABC of the screens' language, passing over accented letters. */
  export function firstLetters(): string[] {
    return screenLetters()
      .filter((letter) => letter === letter.normalize('NFD'))
      .slice(0, 3)
  }

  export { asking, tile, tiles }
</script>

{#snippet tile(x: number, y: number, label: string, paint = 'cream', size = 26)}
  <rect {x} {y} width={size} height={size * 1.15} rx="6" fill="var(--{paint})" />
  <text x={x + size / 2} y={y + size * 0.82} font-size={size * 0.7}>{label}</text>
{/snippet}

<!-- A centred row along the bottom, which shrinks if it is long. -->
{#snippet tiles(labels: string[], widest = 26)}
  {const step = $derived(Math.min(widest + 5, 150 / labels.length))}
  {#each labels as label, place (place)}
    {@render tile(81.5 + (place - labels.length / 2) * step, 77, label, 'cream', step - 5)}
  {/each}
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
