<script lang="ts">
  import { t } from '../../state/text.svelte'
  import FileGrid from './file/FileGrid.svelte'
  import type { Change, FileReading } from './file/reading.svelte'

  let { reading, onchange }: { reading: FileReading; onchange: (change: Change) => void } = $props()
  type Role = 'words' | 'clues'

  const { words, clues } = $derived(reading.preview.grid ?? { words: 0, clues: undefined })
  const choice = $derived(reading.preview.choices.find(({ id }) => id === 'words'))

  function roleOf(column: number): Role | undefined {
    if (words === 'all' || words === column) return 'words'
    return clues === column ? 'clues' : undefined
  }

  /** A column that gives up its role takes the one that the other had. */
  function assign(column: number, role: Role): void {
    const other = choice?.options.find(({ value }) => value !== String(column))?.value
    const wanted =
      role === 'words'
        ? { words: column, clues: clues === column ? words : (clues ?? 'none') }
        : {
            words: roleOf(column) === 'words' ? (clues ?? other) : words,
            clues: clues === column ? 'none' : column,
          }
    onchange({ choices: { words: String(wanted.words), clues: String(wanted.clues) } })
  }
</script>

<FileGrid
  length={reading.preview.grid?.length}
  unticked={reading.file.marks?.leftOut}
  rows={reading.preview.grid?.rows ?? []}
  roles={[
    { role: 'words', label: t('editor.words'), paint: 'teal' },
    { role: 'clues', label: t('editor.clues'), paint: 'gold' },
  ]}
  {roleOf}
  onassign={choice && assign}
  {onchange}
  onend={() => reading.showAllRows()}
/>
