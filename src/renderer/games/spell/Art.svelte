<svelte:options namespace="svg" />

<script lang="ts">
  import { firstLetters, tiles } from '../../ui/art/Pieces.svelte'
</script>

<!-- A spelling bee. -->
<ellipse cx="69" cy="19" rx="9" ry="14" transform="rotate(-25 69 19)" fill="var(--cream)" />
<ellipse cx="85" cy="18" rx="8" ry="13" transform="rotate(20 85 18)" fill="var(--cream)" />
<path d="M52 46l-9 1M100 30q2-9 9-10" />
<rect x="52" y="28" width="58" height="36" rx="18" fill="var(--gold)" />
<path d="M68 31v30M81 31v30" stroke-width="6" stroke-linecap="butt" />
<path d="M98 41v2M93 52q5 4 10-1" />
<path d="M33 48q-16 3-15-10t12-6-16 24" stroke-width="2" stroke-dasharray="1 6" />
{@render tiles(firstLetters())}
