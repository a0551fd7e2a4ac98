<script lang="ts">
  import { settingsFor } from '../../parts/options'
  import { FIRST_CATEGORIES } from '#contract/beginner'
  import { pictureAddress } from '#contract/pictures'
  import { app, change } from '../../../state/app.svelte'
  import { startGame } from '../../../state/rounds'
  import { t } from '../../../state/text.svelte'
  import { narrate } from '../../../state/voice.svelte'

  const choices = $derived([
    ...FIRST_CATEGORIES.flatMap((id) => app.rules.categories.filter((each) => each.id === id)),
    { id: '', name: t('hangman.all-categories'), picture: pictureAddress('game-die') },
  ])

  function play(words: string): void {
    change({ words })
    void startGame('hangman')
  }
</script>

<div role="group" aria-label={t('hangman.words')}>
  {#each choices as { id, name, picture } (id)}
    <button
      class="painted"
      aria-label={name}
      aria-current={id === settingsFor('hangman').words}
      title={name}
      onclick={() => play(id)}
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

  [aria-current='true'] {
    --paint: var(--coral);
    border-width: 0.25rem;
  }

  img {
    width: 100%;
    aspect-ratio: 1;
  }
</style>
