<script lang="ts">
  import Screen from '../../ui/Screen.svelte'
  import PasteOrOpen from '../lists/file/PasteOrOpen.svelte'
  import type { FileReading } from '../lists/file/reading.svelte'
  import { goBack } from '../../state/navigation.svelte'
  import { t } from '../../state/text.svelte'
  import RegisterPreview from './RegisterPreview.svelte'

  let text = $state('')
  let reading = $state.raw<FileReading>()

  /** A single line such as "Amara, Ben, Chloe" names several pupils. */
  async function show(read: FileReading): Promise<void> {
    const [row, ...others] = read.preview.grid?.rows ?? []
    if (row && others.length === 0 && row.cells.length > 2) {
      const lines = row.cells.flatMap((cell) => cell.split(', ')).join('\n')
      read.file = { ...read.file, bytes: new TextEncoder().encode(lines) }
    }
    // Otherwise the reader joins cells that it takes for one clue.
    await read.change({ choices: { words: 'all' } })
    reading = read
  }
</script>

<Screen title={t('register.title')} onback={() => (reading ? (reading = undefined) : goBack())}>
  {#if reading}
    <RegisterPreview {reading} />
  {:else}
    <div class="columns grow">
      <PasteOrOpen
        title={t('teachers.class')}
        label={t('register.paste')}
        example={t('register.example')}
        formats={t('register.formats')}
        bind:text
        onread={show}
      />
    </div>
  {/if}
</Screen>
