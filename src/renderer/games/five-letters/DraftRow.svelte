<script lang="ts">
  import { WORD_LENGTH } from '#contract/five'
  import { capitals } from '../../state/format'
  import { formatSeries, t } from '../../state/text.svelte'
  import Tile from '../parts/five/Tile.svelte'
  import type { Draft } from './draft.svelte'

  let { draft, language }: { draft: Draft; language: string } = $props()
  let shaken = $state(0)
</script>

<span class="unseen">
  {t('five-letters.draft', {
    letters: formatSeries(draft.letters.map((letter) => capitals(letter))),
  })}
</span>
<span
  class={['draft', { refused: draft.refusals > shaken }]}
  lang={language}
  onanimationend={({ target, currentTarget }) => {
    if (target === currentTarget) shaken = draft.refusals
  }}
>
  {#each { length: WORD_LENGTH }, place}
    <span class={{ cursor: place === draft.letters.length }}>
      <Tile letter={draft.letters[place]} />
    </span>
  {/each}
</span>

<style>
  .draft,
  .draft span {
    display: flex;
    gap: inherit;
  }

  .cursor :global(.tile.empty::before) {
    border: var(--stroke) solid var(--focus);
    background: var(--card);
  }

  .refused {
    animation: shake 240ms;
  }

  @keyframes shake {
    25% {
      translate: -0.12em;
    }
    75% {
      translate: 0.12em;
    }
  }
</style>
