<script lang="ts">
  import type { Odds } from '#contract/games/hangman'
  import Icon from '../../../ui/art/Icon.svelte'
  import { t } from '../../../state/text.svelte'

  let { odds, language }: { odds: Odds; language: string } = $props()

  /** About two lines of them, however long the words are. */
  const ROOM = 120
  const AROUND_A_WORD = 5

  const shown = $derived.by(() => {
    const longest = Math.max(...odds.examples.map(({ word }) => word.length))
    return odds.examples.slice(0, Math.max(1, Math.floor(ROOM / (longest + AROUND_A_WORD))))
  })
  const more = $derived(odds.count - shown.length)
</script>

<ul class="row centred bare" aria-label={t('review.fitting')}>
  {#each shown as { word, hit } (word)}
    <li class={['chip', { painted: hit }]} style:--paint="var(--teal)">
      <bdi lang={language}>{word}</bdi>
      {#if hit}<Icon name="tick" /><span class="unseen">{t('review.hit')}</span>{/if}
    </li>
  {/each}
  {#if more > 0}
    <li class="soft">
      {t(shown.length > 0 ? 'review.more-words' : 'review.rare-words', { count: more })}
    </li>
  {/if}
</ul>

<style>
  ul {
    align-content: center;
    gap: 0.25rem;
    min-height: 3.5rem;
  }

  .chip {
    position: relative;
    gap: 0.1em;
    padding: 0.05rem 0.55rem;
  }
</style>
