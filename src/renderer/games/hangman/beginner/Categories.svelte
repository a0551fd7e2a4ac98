<script lang="ts" module>
  import { startRound } from '../../../state/rounds'
  import { chosenSetup } from '../../parts/options'

  /** Without a category, it is a word of the player's lesson, or of the list that was chosen for them. */
  export function startWords(category?: string): Promise<void> {
    const { mode, list } = chosenSetup('hangman')
    const words = !category && list ? { list } : { category, language: app.overview.wordsLanguage }
    return startRound({ mode, beginner: true, ...words })
  }
</script>

<script lang="ts">
  import { FIRST_CATEGORIES } from '#contract/beginner'
  import { app } from '../../../state/app.svelte'
  import { t } from '../../../state/text.svelte'
  import { narrate } from '../../../state/voice.svelte'

  const choices = $derived(
    FIRST_CATEGORIES.flatMap((id) => app.rules.categories.filter((each) => each.id === id)),
  )
</script>

<div role="group" aria-label={t('hangman.words')}>
  {#each choices as { id, name, picture } (id)}
    <button
      class="painted"
      aria-label={name}
      title={name}
      onclick={() => startWords(id)}
      onpointerenter={() => narrate({ text: name })}
    >
      <img src={picture} alt="" draggable="false" />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.7rem;
    margin-top: var(--gap-s);
  }

  button {
    --paint: var(--cream);
    padding: 14%;
    border-radius: var(--round-l);
  }

  img {
    width: 100%;
    aspect-ratio: 1;
  }
</style>
