<script lang="ts">
  import { tick, untrack } from 'svelte'
  import type { ListWord, SkippedLine } from '#contract/word-lists'
  import Icon from '../../ui/art/Icon.svelte'
  import Choice from '../../ui/Choice.svelte'
  import { t } from '../../state/text.svelte'
  import type { ListDraft } from './draft.svelte'
  import type { Change } from './file/reading.svelte'
  import ReadingChoices from './file/ReadingChoices.svelte'
  import { PART_CHOICES } from './PartsDialog.svelte'
  import SkippedLines from './SkippedLines.svelte'
  import WordColumns from './WordColumns.svelte'
  import WordRows from './WordRows.svelte'

  let { draft, onchange }: { draft: ListDraft; onchange: (change: Change) => void } = $props()
  let rows = $state<{ focusLast(): Promise<void> }>()

  // Nothing but words and their title, in letters that needed no guess, leave nothing to check in the original.
  function firstTab(): string {
    const { grid, choices = [] } = draft.reading?.preview ?? {}
    if (!grid || draft.edited) return 'words'
    const isPlain =
      (grid.width < 2 || grid.words === 'all') &&
      grid.rows.every(({ use }) => use === 'read' || use === 'title') &&
      choices.every(({ id }) => id !== 'encoding')
    return isPlain ? 'words' : 'original'
  }
  let showing = $state(untrack(firstTab))

  const tabs = $derived([
    ...(draft.reading ? [{ value: 'original', label: t('editor.original') }] : []),
    { value: 'words', label: t('lists.size', { count: draft.words.length }) },
    ...(draft.skipped.length > 0
      ? [{ value: 'skipped', label: t('editor.skipped', { count: draft.skipped.length }) }]
      : []),
  ])

  async function add(entry: ListWord): Promise<void> {
    draft.setWords([...draft.words, entry])
    showing = 'words'
    await tick()
    await rows?.focusLast()
  }

  function mend(line: SkippedLine): void {
    draft.skipped = draft.skipped.filter((other) => other !== line)
    void add({ word: line.text, clue: line.clue })
  }
</script>

<section class="card stack grow">
  <div class="row">
    <Choice
      legend={t('editor.show')}
      hideLegend
      options={tabs}
      value={showing}
      onchange={(value) => (showing = value)}
    />
    <button class="quiet" onclick={() => add({ word: '' })}>
      <Icon name="plus" />{t('editor.add')}
    </button>
  </div>
  {#if showing === 'original' && draft.reading}
    <ReadingChoices
      choices={draft.reading.preview.choices.filter(({ id }) => !PART_CHOICES.includes(id))}
      {onchange}
    />
    <WordColumns reading={draft.reading} {onchange} />
  {:else if showing === 'skipped' && draft.skipped.length > 0}
    <SkippedLines lines={draft.skipped} onmend={mend} />
  {:else}
    <WordRows {draft} bind:this={rows} />
  {/if}
</section>

<style>
  section {
    --space: 0.5rem;

    padding-bottom: var(--gap-s);
  }

  .row {
    justify-content: space-between;
  }
</style>
