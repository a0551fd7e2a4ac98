<script lang="ts" module>
  /** The choices that pick one list out of several, from the outside in. */
  export const PART_CHOICES = ['sheet', 'part']
</script>

<script lang="ts">
  import { onMount } from 'svelte'
  import type { WordListDraft, WordListFile } from '#contract/word-lists'
  import Dialog from '../../ui/Dialog.svelte'
  import { bridge } from '../../state/app.svelte'
  import { formatSeries, t } from '../../state/text.svelte'
  import type { ListDraft } from './draft.svelte'
  import type { FileReading } from './file/reading.svelte'

  interface Props {
    draft: ListDraft
    reading: FileReading
    onsaved: (ids: string[]) => void
    onclose: () => void
  }
  let { draft, reading, onsaved, onclose }: Props = $props()
  let lists = $state.raw<WordListDraft[]>([])
  let wanted = $state.raw<WordListDraft[]>([])
  let busy = $state(true)
  let problem = $state('')

  const savedIds: string[] = []
  const WORDS_SHOWN = 8

  async function readParts(): Promise<void> {
    const { file, preview } = reading
    const choice = preview.choices.findLast(({ id }) => PART_CHOICES.includes(id))
    if (!choice) return
    for (const { value, label, isNotes } of choice.options.filter(({ value }) => value !== 'all')) {
      // What was said about one sheet's rows and columns does not hold for another's.
      const isSameTable = choice.id === 'part' || value === choice.chosen
      const source: WordListFile = isSameTable ? file : { name: file.name, bytes: file.bytes }
      const choices = { ...source.choices, [choice.id]: value }
      const part = await bridge.previewWordList({ ...source, choices })
      if (!part.ok || part.value.words.length === 0) continue
      const { title, language, words } = part.value
      const list = {
        name: lists.some(({ name }) => name === title) ? label : title,
        language: draft.language === preview.language ? language : draft.language,
        words: draft.edited && value === choice.chosen ? draft.finished().words : words,
      }
      lists = [...lists, list]
      if (!isNotes) wanted = [...wanted, list]
    }
    busy = false
  }
  onMount(readParts)

  function toggle(list: WordListDraft): void {
    wanted = wanted.includes(list) ? wanted.filter((other) => other !== list) : [...wanted, list]
  }

  /** A saved list leaves the dialog, so that trying again after a refusal saves none twice. */
  async function save(): Promise<void> {
    busy = true
    for (const list of lists.filter((each) => wanted.includes(each))) {
      const saved = await bridge.saveWordList(list)
      if (!saved.ok) {
        problem = saved.error.message
        busy = false
        return
      }
      savedIds.push(saved.value.id)
      lists = lists.filter((other) => other !== list)
      toggle(list)
    }
    onsaved(savedIds)
  }
</script>

<Dialog title={t('editor.parts')} {onclose}>
  {#if draft.edited}<p class="soft">{t('editor.parts.edited')}</p>{/if}
  <div class="parts stack">
    {#each lists as list (list)}
      {const sample = formatSeries(list.words.slice(0, WORDS_SHOWN).map(({ word }) => word))}
      <label>
        <input type="checkbox" checked={wanted.includes(list)} onchange={() => toggle(list)} />
        <span class="grow">
          <strong><bdi>{list.name}</bdi></strong>
          <small class="soft" translate="no"><bdi title={sample}>{sample}</bdi></small>
        </span>
        {t('lists.size', { count: list.words.length })}
      </label>
    {/each}
  </div>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <div class="row">
    <button class="painted" disabled={busy || wanted.length === 0} onclick={save}>
      {t('editor.parts.save', { count: wanted.length })}
    </button>
  </div>
</Dialog>

<style>
  .parts {
    --space: 0.5rem;

    max-height: 50vh;
    padding: 0.35rem;
    overflow-y: auto;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    cursor: pointer;
  }

  small {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
