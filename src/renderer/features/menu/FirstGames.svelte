<script lang="ts">
  import { onMount, untrack } from 'svelte'
  import type { ModeName } from '#contract/setup'
  import Avatar from '../../ui/Avatar.svelte'
  import Screen from '../../ui/Screen.svelte'
  import { GAME_NAMES, gameFor } from '../../games'
  import { app } from '../../state/app.svelte'
  import { shortcuts, takeFocus } from '../../state/keys'
  import { visit } from '../../state/navigation.svelte'
  import { carryOn, waitingRound } from '../../state/rounds'
  import { t } from '../../state/text.svelte'
  import { narrate } from '../../state/voice.svelte'
  import { beginnersGameFor } from '../round/remarks'

  const games = $derived(
    GAME_NAMES.flatMap((mode) => {
      const { beginner, paint } = gameFor(mode)
      return beginner ? { mode, paint, ...beginner } : []
    }),
  )
  const keys = $derived(
    Object.fromEntries(games.map(({ mode, start }, at) => [at + 1, () => play(mode, start)])),
  )

  /** A round that was left is taken up again, with no question asked, unless the language has changed. */
  async function play(mode: ModeName, start: () => unknown): Promise<void> {
    const round = await waitingRound()
    const language = round && 'language' in round.setup && round.setup.language
    const isForeign = language && language !== app.overview.wordsLanguage
    if (round?.mode === mode && beginnersGameFor(round) && !isForeign) await carryOn()
    else start()
  }

  onMount(() => untrack(() => narrate({ text: t('start.title') })))
</script>

<svelte:window onkeydown={shortcuts(() => keys)} />

<Screen title={t('start.title')}>
  {#snippet extras()}
    <button class="quiet soft" onclick={() => visit({ name: 'start' })}>{t('start.more')}</button>
    <span class="face"><Avatar player={app.player} /></span>
  {/snippet}

  <div class="games grow">
    {#each games as { mode, paint, title, start, Art }, at (mode)}
      <button
        class="painted"
        style:--paint="var(--{paint})"
        onclick={() => play(mode, start)}
        onpointerenter={() => narrate({ text: title })}
        {@attach at === 0 && takeFocus}
      >
        <svg class="drawing" viewBox="0 0 158 116" stroke-width="2" aria-hidden="true"><Art /></svg>
        {title}
      </button>
    {/each}
  </div>
  {#each games as { mode, Choices } (mode)}
    {#if Choices}<Choices />{/if}
  {/each}
</Screen>

<style>
  .face {
    display: flex;
    font-size: 1.8rem;
  }

  .games {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--gap-l);
  }

  .games button {
    flex-direction: column;
    padding: var(--gap);
    border-radius: 2rem;
    box-shadow: 0 0.4rem 0 var(--shadow);
    font-size: min(2rem, 3.9cqw);
  }

  svg {
    width: 100%;
    max-height: 19rem;
  }
</style>
