<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { RoundView } from '#contract/round'
  import type { WordTurn } from '#contract/words'
  import { message } from '#catalogue/message'
  import Rich from '../../ui/Rich.svelte'
  import Balloons from '../../ui/art/Balloons.svelte'
  import Gallows from '../../ui/art/Gallows.svelte'
  import Icon from '../../ui/art/Icon.svelte'
  import { app, change } from '../../state/app.svelte'
  import Says from './Says.svelte'
  import type { Remark } from '../types'
  import { t } from '../../state/text.svelte'

  interface Props {
    round: Extract<RoundView, { history: WordTurn[] }>
    remark: Remark
    horns?: boolean
    children: Snippet
  }
  let { round, remark, horns, children }: Props = $props()

  const gentle = $derived(app.settings.picture === 'balloons')
  const Picture = $derived(gentle ? Balloons : Gallows)
  const lives = $derived(round.maxLives ?? 0)
  const misses = $derived(round.history.filter(({ found }) => found === 0))
</script>

<section class="card grow" aria-label={t('play.board')}>
  <div class="side">
    <div class="picture">
      <div>
        <Picture {lives} misses={lives - (round.lives ?? 0)} won={round.status === 'won'} />
      </div>
    </div>
    <button class="quiet soft" onclick={() => change({ picture: gentle ? 'gallows' : 'balloons' })}>
      <Icon name={gentle ? 'pencil' : 'balloon'} />{t(
        gentle ? 'lives-picture.use-gallows' : 'lives-picture.use-balloons',
      )}
    </button>
  </div>
  <div class="stack centred word">
    <Says {remark} {horns} />
    {@render children()}
    <p class="misses soft">
      {#if misses.length > 0}<Rich
          text={message('letters.missed', { guesses: misses.map(({ guess }) => guess).join(' ') })}
        />{/if}
    </p>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(9rem, 1fr) minmax(0, 2.7fr);
    gap: var(--gap);
    padding-block: 0.8rem 0.5rem;
  }

  .side {
    display: flex;
    flex-direction: column;
    align-items: center;
  }

  .picture {
    position: relative;
    flex: 1;
    width: 100%;
    min-height: 8rem;
  }

  .picture div {
    position: absolute;
    inset: 0;
  }

  button {
    font-size: 0.9rem;
  }

  .word {
    --space: 0.5rem;
    justify-content: space-evenly;
  }

  .misses {
    min-height: 1.6rem;
    overflow-wrap: anywhere;
  }

  .misses :global(strong) {
    font-family: var(--letter-face);
    word-spacing: 0.3em;
    text-transform: var(--letter-case, none);
  }

  /* Lets what the robot says stick to the page, and not only to this card. */
  @media (height < 28rem) {
    section,
    .word {
      display: contents;
    }

    .side {
      order: 1;
    }

    .picture {
      flex: none;
    }
  }
</style>
