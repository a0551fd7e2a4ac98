<svelte:options namespace="svg" />

<script lang="ts">
  import { pictureAddress } from '#contract/pictures'
  import { firstLetters, tiles } from '../../../ui/art/Pieces.svelte'
</script>

<path d="M22 40q-2 14 6 28M136 36q3 16-6 32" stroke-width="1.2" />
<ellipse cx="22" cy="24" rx="13" ry="16" fill="var(--gold)" />
<ellipse cx="136" cy="20" rx="13" ry="16" fill="var(--teal)" />
<rect x="46" y="3" width="66" height="66" rx="14" fill="var(--cream)" />
<image href={pictureAddress('cat')} x="52" y="9" width="54" height="54" />
{@render tiles(firstLetters(), 30)}
