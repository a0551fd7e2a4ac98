<script lang="ts">
  import { BACKUP_BYTES, type BackupPreview } from '#contract/app'
  import { counted, formatNumber } from '#contract/wording'
  import Icon from '../art/Icon.svelte'
  import { formatDate } from '../format'
  import { bridge } from '../state/app.svelte'
  import { readFile } from '../state/files'
  import { attempt, reportExport, toast } from '../state/messages.svelte'
  import Dialog from './Dialog.svelte'
  import FileButton from './FileButton.svelte'

  let opened = $state.raw<{ bytes: Uint8Array; preview: BackupPreview }>()

  async function open(file: File): Promise<void> {
    const bytes = await attempt(readFile(file, BACKUP_BYTES))
    const preview = bytes && (await attempt(bridge.previewBackup(bytes)))
    opened = preview && { bytes, preview }
  }

  async function restore(bytes: Uint8Array): Promise<void> {
    opened = undefined
    if (await attempt(bridge.restoreBackup(bytes))) toast('The backup is restored.')
  }
</script>

<h2>Your saved data</h2>
<p>
  A backup holds scores, players, statistics and word lists in one file. Restoring adds to what is
  here.
</p>
<div class="row">
  <button onclick={() => reportExport(bridge.exportBackup())}><Icon name="save" />Back up</button>
  <FileButton label="Restore" onpick={open} />
</div>

{#if opened}
  {const { bytes, preview } = $derived(opened)}
  <Dialog title="Backup of {formatDate(preview.madeAt)}" onclose={() => (opened = undefined)}>
    <table>
      <thead>
        <tr>
          <th scope="col">What</th><th scope="col">In the backup</th><th scope="col">New here</th>
        </tr>
      </thead>
      <tbody>
        {#each preview.parts as { name, inBackup, added } (name)}
          <tr>
            <th scope="row">{name}</th><td>{formatNumber(inBackup)}</td><td>
              {formatNumber(added)}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if preview.unreadable > 0}
      <p class="problem">{counted(preview.unreadable, 'damaged row')} will be left out.</p>
    {/if}
    {#if preview.parts.some(({ added }) => added > 0)}
      <button class="painted" data-first onclick={() => restore(bytes)}>Restore this backup</button>
    {:else}
      <p>You already have everything in this backup.</p>
    {/if}
  </Dialog>
{/if}

<style>
  th::first-letter {
    text-transform: uppercase;
  }
</style>
