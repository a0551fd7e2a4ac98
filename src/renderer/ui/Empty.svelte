<script lang="ts">
  import type { Snippet } from 'svelte'
  import Computer from './art/Computer.svelte'

  let { text, children }: { text: string; children?: Snippet } = $props()
</script>

<div class="stack centred grow">
  <Computer mood="think" size="5rem" />
  <p>{text}</p>
  {@render children?.()}
</div>
