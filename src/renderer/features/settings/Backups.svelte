<script lang="ts">
  import type { BackupPreview, Matches } from '#contract/backup'
  import Icon from '../../ui/art/Icon.svelte'
  import { formatDate } from '../../state/format'
  import { app, bridge } from '../../state/app.svelte'
  import { attempt, reportExport, toast } from '../../state/messages.svelte'
  import { t } from '../../state/text.svelte'
  import FileButton from '../../ui/FileButton.svelte'
  import BackupProgress from './BackupProgress.svelte'
  import RestorePreview from './RestorePreview.svelte'

  type Work = 'busy' | 'making' | 'restoring' | 'undoing'

  let opened = $state.raw<{ file: File; matches: Matches; preview: BackupPreview }>()
  /** The calls that have not been answered yet, in the order in which they will be. */
  let underWay = $state.raw<Work[]>([])
  let buttons: HTMLElement

  const undoable = $derived(app.overview.restoredResults ? 'class-file' : 'backup')

  function showing<T>(work: Work, call: Promise<T>): Promise<T> {
    underWay = [...underWay, work]
    return call.finally(() => (underWay = underWay.slice(1)))
  }

  async function open(file: File): Promise<void> {
    const preview = await showing('busy', attempt(bridge.previewBackup(file, {})))
    opened = preview && { file, matches: {}, preview }
  }

  /** The choice holds at once, so that Restore need not wait for its preview. */
  async function match(changes: Matches): Promise<void> {
    if (!opened) return
    const chosen = (opened = { ...opened, matches: { ...opened.matches, ...changes } })
    const preview = await showing(
      'busy',
      attempt(bridge.previewBackup(chosen.file, chosen.matches)),
    )
    if (opened === chosen) opened = preview && { ...chosen, preview }
  }

  async function restore(file: File, matches: Matches): Promise<void> {
    opened = undefined
    const restored = await showing('restoring', attempt(bridge.restoreBackup(file, matches)))
    if (restored) toast(t('backup.restored'))
  }

  async function undo(): Promise<void> {
    const done = t(`${undoable}.undone`)
    if ((await showing('undoing', attempt(bridge.undoRestore()))) !== null) return
    toast(done)
    buttons.querySelector('button')?.focus()
  }
</script>

<h2>{t('backup.heading')}</h2>
<p>{t('backup.about')}</p>
<div class="row" bind:this={buttons}>
  <button onclick={() => showing('making', reportExport(bridge.exportBackup()))}>
    <Icon name="save" />{t('backup.make')}
  </button>
  <FileButton label={t('backup.open')} onpick={open} />
</div>
{#if app.overview.restoredAt}
  <p>{t(`${undoable}.last`, { date: formatDate(app.overview.restoredAt) })}</p>
  <div class="row"><button onclick={undo}><Icon name="undo" />{t(`${undoable}.undo`)}</button></div>
{/if}

{#if opened}
  {const { file, matches } = $derived(opened)}
  <RestorePreview
    preview={opened.preview}
    onmatch={match}
    onrestore={() => restore(file, matches)}
    onclose={() => (opened = undefined)}
  />
{/if}
{#key underWay[0]}
  {#if underWay[0]}<BackupProgress title={t(`backup.${underWay[0]}`)} />{/if}
{/key}
