<script lang="ts">
  import { SAFES, type SafeLevel } from '#contract/safe'
  import Icon from '../../../ui/art/Icon.svelte'
  import { t } from '../../../state/text.svelte'
  import type { Dials } from './dials.svelte'
  import SafeSymbol from './SafeSymbol.svelte'
  import { nameOf } from './words'

  interface Props {
    level: SafeLevel
    dials: Dials
    /** The symbols are not shown, since the guesser may be looking. */
    masked?: boolean
    onhold?: (place: number) => void
  }
  let { level, dials, masked = false, onhold }: Props = $props()

  function drop(event: DragEvent, place: number): void {
    event.preventDefault()
    const from = event.dataTransfer?.getData('guesswork/place')
    const symbol = event.dataTransfer?.getData('guesswork/symbol')
    if (from) dials.swap(Number(from), place)
    else if (symbol && SAFES[level].symbols.includes(symbol)) dials.put(symbol, place)
  }

  function press(place: number): void {
    if (dials.cursor === place && dials.symbols[place]) dials.erase()
    else dials.cursor = place
  }
</script>

<div class="dials" role="group" aria-label={t('safe.dials')}>
  {#each dials.symbols as symbol, place (place)}
    {const name = $derived(
      !symbol ? t('safe.empty') : masked ? t('safe.hidden') : nameOf(level, symbol),
    )}
    <div class="dial">
      <button
        type="button"
        class="window"
        aria-label={t('safe.place', { place: place + 1, name })}
        aria-current={dials.cursor === place}
        draggable={Boolean(symbol)}
        onclick={() => press(place)}
        ondragstart={(event) => event.dataTransfer?.setData('guesswork/place', String(place))}
        ondragover={(event) => event.preventDefault()}
        ondrop={(event) => drop(event, place)}
      >
        {#key symbol}
          {#if symbol}
            <span>
              {#if masked}<Icon name="secret" />{:else}<SafeSymbol {level} {symbol} />{/if}
            </span>
          {/if}
        {/key}
      </button>
      {#if onhold}
        <button
          type="button"
          class="hold"
          aria-label={t('safe.hold', { place: place + 1 })}
          title={t('safe.hold', { place: place + 1 })}
          aria-pressed={dials.held[place]}
          onclick={() => onhold(place)}
        >
          <Icon name="secret" />
        </button>
      {/if}
    </div>
  {/each}
</div>

<style>
  .dials {
    display: flex;
    justify-content: center;
    gap: 0.35em;
  }

  .dial {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.25em;
  }

  button {
    min-height: 0;
    padding: 0;
    color: var(--on-paint);
    forced-color-adjust: none;
  }

  button.window {
    width: var(--dial, 3.4em);
    height: calc(1.12 * var(--dial, 3.4em));
    border: 0.16em solid var(--on-paint);
    border-radius: 0.7em;
    background: linear-gradient(#e2d9c4, var(--cream) 22% 78%, #e2d9c4);
    box-shadow: none;
    overflow: hidden;
  }

  .window[aria-current='true'] {
    box-shadow:
      0 0 0 0.16em var(--gold),
      inset 0 -0.4em 0 var(--on-paint);
  }

  .window span {
    display: flex;
    font-size: calc(0.76 * var(--dial, 3.4em));
    animation: roll 160ms ease-out;
  }

  button.hold {
    width: max(2.4em, 24px);
    height: max(1.6em, 24px);
    border: 0.12em solid transparent;
    background: none;
    box-shadow: none;
    opacity: 0.55;
  }

  button.hold:hover,
  button.hold[aria-pressed='true'] {
    border-color: var(--on-paint);
    opacity: 1;
  }

  button.hold[aria-pressed='true'] {
    background: var(--gold);
  }

  @keyframes roll {
    from {
      translate: 0 -90%;
    }
  }
</style>
