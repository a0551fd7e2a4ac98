<script lang="ts">
  import { tick } from 'svelte'
  import type { ListWord, SkippedLine } from '#contract/word-lists'
  import { counted, formatNumber } from '#contract/wording'
  import Icon from '../art/Icon.svelte'
  import Choice from '../components/Choice.svelte'
  import type { ListDraft } from './draft.svelte'
  import LongList from './LongList.svelte'

  let { draft }: { draft: ListDraft } = $props()
  let showing = $state<'words' | 'skipped'>('words')
  let list = $state<{ scrollToEnd(): void }>()
  let section: HTMLElement

  async function add(entry: ListWord): Promise<void> {
    draft.setWords([...draft.words, entry])
    showing = 'words'
    await tick()
    list?.scrollToEnd()
    await tick()
    section.querySelector<HTMLElement>('li:last-child input')?.focus()
  }

  function mend(line: SkippedLine): void {
    draft.skipped = draft.skipped.filter((other) => other !== line)
    void add({ word: line.text, clue: line.clue })
  }
</script>

<section class="card stack" bind:this={section}>
  <div class="row">
    <div class="grow">
      <Choice
        legend="Show"
        hideLegend
        options={[
          { value: 'words', label: counted(draft.words.length, 'word') },
          ...(draft.skipped.length > 0
            ? [{ value: 'skipped', label: counted(draft.skipped.length, 'skipped line') } as const]
            : []),
        ]}
        value={showing}
        onchange={(value) => (showing = value)}
      />
    </div>
    <button class="quiet" onclick={() => add({ word: '' })}><Icon name="plus" />Add a word</button>
  </div>
  {#if showing === 'words' || draft.skipped.length === 0}
    <LongList items={draft.words} label="Words" bind:this={list}>
      {#snippet row(entry, at)}
        <small class="soft">{formatNumber(at + 1)}</small>
        {#each ['word', 'clue'] as const as part (part)}
          <input
            class={part}
            aria-label="{part} {at + 1}"
            placeholder={part === 'word' ? 'Word' : 'No clue'}
            dir="auto"
            value={entry[part] ?? ''}
            oninput={(event) =>
              draft.setWords(draft.words.with(at, { ...entry, [part]: event.currentTarget.value }))}
          />
        {/each}
        <button
          class="quiet"
          aria-label="Remove word {at + 1}"
          onclick={() => draft.setWords(draft.words.toSpliced(at, 1))}
        >
          <Icon name="cross" />
        </button>
      {/snippet}
    </LongList>
  {:else}
    <LongList items={draft.skipped} label="Skipped lines">
      {#snippet row(line)}
        <div class="grow skipped">
          <p><strong>Line {formatNumber(line.line)}:</strong> {line.text}</p>
          <p class="problem" title={line.reason}>{line.reason}</p>
        </div>
        <button class="quiet" aria-label="Fix line {line.line}" onclick={() => mend(line)}>
          <Icon name="pencil" />Fix
        </button>
      {/snippet}
    </LongList>
  {/if}
</section>

<style>
  section {
    --space: 0.5rem;
  }

  small {
    min-width: 1.2rem;
    text-align: right;
  }

  input:not([type]) {
    width: 0;
    min-height: 2.2rem;
    border-width: 1px;
  }

  .word {
    flex: 2;
    font-weight: 600;
  }

  .clue {
    flex: 4;
  }

  .skipped p {
    overflow: hidden;
    font-size: 0.95rem;
    line-height: 1.2;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
