<script lang="ts">
  import { messages } from '../state/messages.svelte'

  /** The dialog that it speaks for, or none for the screen. */
  let { within = null }: { within?: Element | null } = $props()
</script>

<div class="unseen" aria-live="polite" id={within ? undefined : 'spoken'}>
  {#key messages.spoken}
    {#if messages.spoken?.within === within}<p>{messages.spoken.text}</p>{/if}
  {/key}
</div>
