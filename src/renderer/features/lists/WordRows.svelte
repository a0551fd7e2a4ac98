<script lang="ts">
  import { tick } from 'svelte'
  import { pictureAddress } from '#contract/pictures'
  import { spellingsOf } from '#contract/spellings'
  import type { ListWord } from '#contract/word-lists'
  import Icon from '../../ui/art/Icon.svelte'
  import MissingVoices from '../../ui/MissingVoices.svelte'
  import { bridge } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { dictation, sayOnRequest } from '../../state/voice.svelte'
  import { formatNumber, t } from '../../state/text.svelte'
  import type { ListDraft } from './draft.svelte'
  import LongList from './LongList.svelte'
  import { loadPictureNames } from './pictures/names'
  import PicturePicker from './pictures/PicturePicker.svelte'
  import { suggester, type NamedPicture } from './pictures/search'
  import WordNotes from './WordNotes.svelte'

  let { draft }: { draft: ListDraft } = $props()
  let list: { scrollToEnd(): void }
  let section: HTMLElement
  let picking = $state<number>()
  let hasListened = $state(false)
  let named = $state.raw<NamedPicture[]>([])

  $effect(() => void loadPictureNames(draft.language).then((loaded) => (named = loaded)))
  const suggest = $derived(suggester(named))
  const suggestionFor = ({ word, picture }: ListWord): string | undefined =>
    picture === undefined ? suggest(word) : undefined
  const suggested = $derived(draft.words.filter(suggestionFor).length)

  export async function focusLast(): Promise<void> {
    list.scrollToEnd()
    await tick()
    section.querySelector<HTMLElement>('li:last-child input')?.focus()
  }

  async function hear({ word, clue }: ListWord): Promise<void> {
    const { language } = draft
    const dictated = await attempt(bridge.dictationOf({ word, clue }, language))
    hasListened = true
    if (dictated) sayOnRequest(...dictation(dictated.word, dictated.clue, language))
  }

  function useSuggestions(): void {
    draft.setWords(
      draft.words.map((entry) => ({ ...entry, picture: entry.picture ?? suggestionFor(entry) })),
    )
  }
</script>

<div class="stack grow" bind:this={section}>
  <LongList items={draft.words} label={t('editor.words')} bind:this={list}>
    {#snippet row(entry, at)}
      {const number = $derived(at + 1)}
      {const picture = $derived(entry.picture || suggestionFor(entry))}
      {const spellings = $derived(spellingsOf(entry.word.trim()))}
      <small class="soft">{formatNumber(number)}</small>
      {#each ['word', 'clue'] as const as part (part)}
        <input
          class={part}
          aria-label={t(`editor.${part}-at`, { number })}
          placeholder={t(part === 'word' ? 'editor.word' : 'editor.no-clue')}
          dir="auto"
          value={entry[part] ?? ''}
          oninput={(event) => draft.setWord(at, { [part]: event.currentTarget.value })}
        />
      {/each}
      {#if spellings.length > 1}
        {const accepted = $derived(t('reader.accepts', { spellings }))}
        <small class="chip spellings" title={accepted}>{accepted}</small>
      {/if}
      <button
        class="quiet hear"
        aria-label={t('word-notes.hear', { number })}
        title={t('word-notes.hear', { number })}
        onclick={() => hear(entry)}
      >
        <Icon name="ear" />
      </button>
      <button
        class={['quiet picture', { unset: !entry.picture }]}
        aria-label={t('editor.picture', { number })}
        title={t('editor.picture', { number })}
        aria-pressed={Boolean(entry.picture)}
        onclick={() => (picking = at)}
      >
        {#if picture}<img src={pictureAddress(picture)} alt="" />{:else}<Icon name="picture" />{/if}
      </button>
      <button
        class="quiet"
        aria-label={t('editor.remove', { number })}
        onclick={() => draft.setWords(draft.words.toSpliced(at, 1))}
      >
        <Icon name="cross" />
      </button>
    {/snippet}
  </LongList>
  <WordNotes {draft} />
  <MissingVoices languages={hasListened ? [draft.language] : []} />
  {#if suggested > 0}
    <button class="quiet suggested" onclick={useSuggestions}>
      <Icon name="picture" />{t('editor.picture.suggested', { count: suggested })}
    </button>
  {/if}
</div>

{#if picking !== undefined}
  {const at = $derived(picking)}
  <PicturePicker
    word={draft.words[at]?.word ?? ''}
    language={draft.language}
    onpick={(picture) => draft.setWord(at, { picture })}
    onclose={() => (picking = undefined)}
  />
{/if}

<style>
  .chip.spellings {
    display: block;
    width: auto;
    max-width: 35%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .stack {
    --space: 0.2rem;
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
    flex: 0 0 28%;
    font-weight: 600;
  }

  .clue {
    flex: 1;
  }

  button.hear,
  button.picture {
    width: 2.6rem;
    height: 2.4rem;
    padding: 0;
  }

  button.unset {
    border: 1px dashed var(--line);
    color: var(--soft-ink);
  }

  img {
    width: 2rem;
  }

  .unset img {
    opacity: 0.4;
  }

  .suggested {
    align-self: end;
  }
</style>
