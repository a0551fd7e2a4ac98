<script lang="ts">
  import { bridge } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { t } from '../../state/text.svelte'
  import Switch from '../../ui/Switch.svelte'
  import { isChanged, type ListDraft } from './draft.svelte'

  const PAUSE_MS = 300
  /** More would be no news: a list that long is not for dictation. */
  const MOST_CHECKED = 1000

  let { draft }: { draft: ListDraft } = $props()
  let homophones = $state.raw<{ word: string; others: string[] }[]>([])

  const changed = $derived(
    draft.words.flatMap((entry, at) => (isChanged(entry) ? { ...entry, at } : [])),
  )

  $effect(() => {
    const { language } = draft
    const unclued = draft.words.slice(0, MOST_CHECKED).filter(({ clue }) => !clue?.trim())
    const asking = setTimeout(async () => {
      const words = unclued.map(({ word }) => word.trim())
      homophones = (await attempt(bridge.homophonesIn(words, language))) ?? []
    }, PAUSE_MS)
    return () => clearTimeout(asking)
  })
</script>

{#if changed.length > 0 || homophones.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section class="stack" tabindex="0" aria-label={t('word-notes.title')}>
    {#each changed as { word, saved, isMended = false, at } (at)}
      <Switch
        label={t('word-notes.same', { word, before: saved?.word ?? '' })}
        detail={t(isMended ? 'word-notes.kept' : 'word-notes.afresh')}
        checked={isMended}
        onchange={(on) => draft.setWord(at, { isMended: on })}
      />
    {/each}
    {#each homophones as homophone (homophone)}
      <p>{t('word-notes.homophone', homophone)}</p>
    {/each}
  </section>
{/if}

<style>
  section {
    --space: 0.2rem;

    flex: none;
    max-height: 6.5rem;
    padding: 0.4rem 0.7rem;
    overflow-y: auto;
    border-radius: var(--round);
    background: var(--well);
    font-size: 0.95rem;
    overflow-wrap: anywhere;
  }
</style>
