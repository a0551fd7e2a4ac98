<script lang="ts">
  import { onMount } from 'svelte'
  import { bridge } from '../../state/app.svelte'
  import { t } from '../../state/text.svelte'
  import Dialog from '../../ui/Dialog.svelte'

  // A family's backup is done before the first look, and so shows nothing.
  const FIRST_LOOK_MS = 600
  const LOOK_MS = 150

  let { title }: { title: string } = $props()
  /** Null while the work waits for the user, as for the PIN or a place to save. */
  let share = $state<number | null>(null)
  let cancelled = $state(false)
  let timer: ReturnType<typeof setTimeout>

  async function look(): Promise<void> {
    timer = setTimeout(look, LOOK_MS)
    // Again each time, as the work may have been between two steps.
    if (cancelled) await bridge.cancelBackup()
    const progress = await bridge.backupProgress()
    share = progress.ok ? progress.value : null
  }

  onMount(() => {
    timer = setTimeout(look, FIRST_LOOK_MS)
    return () => clearTimeout(timer)
  })

  function cancel(): void {
    void bridge.cancelBackup()
    cancelled = true
  }
</script>

{#if share !== null}
  <Dialog {title} onclose={cancel}>
    <progress value={share} aria-label={title}></progress>
    <button data-first aria-disabled={cancelled} onclick={cancel}>{t('play.cancel')}</button>
  </Dialog>
{/if}

<style>
  progress {
    width: 100%;
    height: 1.2rem;
  }

  button {
    align-self: end;
  }
</style>
