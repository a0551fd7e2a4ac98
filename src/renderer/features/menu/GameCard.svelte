<script lang="ts">
  import type { ModeName } from '#contract/setup'
  import Computer from '../../ui/art/Computer.svelte'
  import Icon from '../../ui/art/Icon.svelte'
  import Avatar from '../../ui/Avatar.svelte'
  import Switch from '../../ui/Switch.svelte'
  import { GAME_NAMES, gameFor, whoGuesses, type Card } from '../../games'
  import GameArt from '../../games/GameArt.svelte'
  import { isAvailable } from '../../games/parts/options'
  import { app, change } from '../../state/app.svelte'
  import { takeFocus } from '../../state/keys'
  import { t } from '../../state/text.svelte'

  interface Props {
    card: Card
    /** With only the buttons that start a round. */
    simple: boolean
    onchoose: (mode: ModeName) => void
    onoptions: (mode: ModeName) => void
  }
  let { card, simple, onchoose, onoptions }: Props = $props()
  const id = $props.id()

  const { paint, blurb, twist } = $derived(gameFor(card.modes[0]))
  const paired = $derived(card.modes.length > 1)
  /** One switch serves both sides, wherever their other options allow it. */
  const twists = $derived(
    card.modes.flatMap((mode) => {
      const option = gameFor(mode).twist?.option
      return option && isAvailable(mode, option) ? option : []
    }),
  )
</script>

<section class="card" aria-labelledby={id} style:--paint="var(--{paint})">
  <div class="banner">
    <div class="art"><GameArt mode={card.modes[0]} /></div>
    <h2 {id}>{card.title}</h2>
  </div>
  {#if twist && !simple}
    <Switch
      label={twist.label}
      checked={twists.some((option) => app.settings[option])}
      disabled={twists.length === 0}
      onchange={(on) => change(Object.fromEntries(twists.map((option) => [option, on])))}
    />
  {:else if !paired}
    <p>{blurb}</p>
  {/if}
  {#each card.modes as mode (mode)}
    {const game = $derived(gameFor(mode))}
    {const key = $derived(GAME_NAMES.indexOf(mode) + 1)}
    <div class="side">
      <button class="play" onclick={() => onchoose(mode)} {@attach key === 1 && takeFocus}>
        <span class="unseen">{game.title}:</span>
        <span class="face" aria-hidden="true">
          {#if game.playerGuesses}<Avatar player={app.player} />{:else}<Computer size="2rem" />{/if}
        </span>
        <span class="words">
          <strong>{paired ? whoGuesses(mode) : t('control.play')}</strong>
          <small>{game.summary()}</small>
        </span>
        <kbd aria-hidden="true">{key}</kbd>
      </button>
      {#if !simple}
        {const name = $derived(t('start.options', { game: game.title }))}
        <button
          class="aside options"
          aria-label="{name} {game.summary()}"
          onclick={() => onoptions(mode)}
        >
          <Icon name="sliders" />
        </button>
      {/if}
    </div>
  {/each}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.45rem;
    padding: 0.4rem 0.4rem 0.6rem;
  }

  .banner {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.6rem;
    padding: 0.25rem 0.6rem;
    border-radius: calc(var(--round-l) - 0.45rem);
    background: var(--paint);
    color: var(--on-paint);
  }

  /* The drawing takes what height the rest of the card leaves. */
  .art {
    position: relative;
    flex: 0 1 42%;
    align-self: stretch;
    min-height: 2.2rem;
  }

  .art :global(svg) {
    position: absolute;
    height: 100%;
  }

  h2 {
    flex: 1;
    min-width: min-content;
    font-size: 1.3rem;
    line-height: 1.1;
    overflow-wrap: normal;
  }

  p {
    padding-inline: 0.3rem;
    font-size: 1rem;
  }

  .side {
    display: flex;
    gap: 0.3rem;
  }

  .play {
    position: relative;
    flex: 1;
    gap: 0.35rem;
    min-height: 3rem;
    padding: 0.15rem 0.35rem;
    text-align: left;
  }

  .face {
    display: flex;
    flex: none;
    justify-content: center;
    width: 2rem;
    font-size: 1rem;
  }

  .words {
    flex: 1;
    line-height: 1.05;
  }

  strong {
    font-size: 1rem;
  }

  small {
    display: block;
    color: var(--soft-ink);
    font-size: 0.85rem;
    font-weight: 450;
  }

  kbd {
    flex: none;
  }

  .options {
    flex: none;
    padding-inline: 0.4rem;
  }

  /* In a small window the key sits on the button's corner, and leaves its room to the words. */
  @media (width < 56rem) {
    kbd {
      position: absolute;
      inset: -0.35rem -0.2rem auto auto;
      background: var(--card);
      font-size: 0.7rem;
      line-height: 1.1;
    }
  }
</style>
