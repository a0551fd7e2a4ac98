<script lang="ts">
  import { BACKUP_BYTES, type BackupPreview, type Matches } from '#contract/backup'
  import Icon from '../../ui/art/Icon.svelte'
  import { formatDate } from '../../state/format'
  import { app, bridge } from '../../state/app.svelte'
  import { readFile } from '../../state/files'
  import { attempt, reportExport, toast } from '../../state/messages.svelte'
  import { t } from '../../state/text.svelte'
  import FileButton from '../../ui/FileButton.svelte'
  import RestorePreview from './RestorePreview.svelte'

  let opened = $state.raw<{ bytes: Uint8Array; matches: Matches; preview: BackupPreview }>()
  let busy = $state(false)
  let buttons: HTMLElement

  /** A school's backup takes a while. */
  function whileBusy<T>(work: Promise<T>): Promise<T> {
    busy = true
    return work.finally(() => (busy = false))
  }

  async function preview(bytes: Uint8Array, matches: Matches): Promise<void> {
    const preview = await attempt(bridge.previewBackup(bytes, matches))
    opened = preview && { bytes, matches, preview }
  }

  async function open(file: File): Promise<void> {
    const bytes = await attempt(readFile(file, BACKUP_BYTES))
    if (bytes) await whileBusy(preview(bytes, {}))
  }

  async function restore(bytes: Uint8Array, matches: Matches): Promise<void> {
    opened = undefined
    if (await whileBusy(attempt(bridge.restoreBackup(bytes, matches)))) toast(t('backup.restored'))
  }

  async function undo(): Promise<void> {
    if ((await attempt(bridge.undoRestore())) !== null) return
    toast(t('backup.undone'))
    buttons.querySelector('button')?.focus()
  }
</script>

<h2>{t('backup.heading')}</h2>
<p>{t('backup.about')}</p>
<div class="row" bind:this={buttons}>
  <button onclick={() => reportExport(bridge.exportBackup())}>
    <Icon name="save" />{t('backup.make')}
  </button>
  <FileButton label={t('backup.open')} onpick={open} />
</div>
{#if busy}
  <p role="status">{t('backup.busy')}</p>
{:else if app.overview.restoredAt}
  <p>{t('backup.last', { date: formatDate(app.overview.restoredAt) })}</p>
  <div class="row"><button onclick={undo}><Icon name="undo" />{t('backup.undo')}</button></div>
{/if}

{#if opened}
  {const { bytes, matches } = $derived(opened)}
  <RestorePreview
    preview={opened.preview}
    onmatch={(changes) => preview(bytes, { ...matches, ...changes })}
    onrestore={() => restore(bytes, matches)}
    onclose={() => (opened = undefined)}
  />
{/if}
