<script lang="ts">
  import type { Message } from '#catalogue/message'
  import { currentTranslator } from '../state/text.svelte'

  let { text }: { text: Message } = $props()
</script>

{#each currentTranslator().runs(text) as run, at (at)}{#if typeof run === 'string'}{run}{:else}<strong>
      {run.bold}
    </strong>{/if}{/each}
