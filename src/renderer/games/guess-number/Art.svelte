<svelte:options namespace="svg" />

<script lang="ts">
  import { tile } from '../../ui/art/Pieces.svelte'
</script>

{@render tile(56, 10, '?', 'cream', 46)}
<path d="M30 54V22M19 33l11-11 11 11M128 22v32M117 43l11 11 11-11" stroke-width="5" />
<rect x="12" y="84" width="134" height="16" rx="8" fill="var(--cream)" />
<rect x="56" y="84" width="46" height="16" rx="8" fill="var(--teal)" />
<path d="M79 63v14" />
