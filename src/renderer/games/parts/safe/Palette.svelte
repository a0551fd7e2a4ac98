<script lang="ts">
  import { SAFES, type SafeLevel } from '#contract/safe'
  import Icon from '../../../ui/art/Icon.svelte'
  import { formatSeries, t } from '../../../state/text.svelte'
  import type { Dials } from './dials.svelte'
  import Keys from '../Keys.svelte'
  import SafeSymbol from './SafeSymbol.svelte'
  import { nameOf, tell } from './words'

  // The symbols to click, drag or type onto the dials.

  interface Props {
    level: SafeLevel
    dials: Dials
    /** Nothing is said aloud, since the guesser may be listening. */
    secret?: boolean
    crossed?: string
    oncross?: (symbol: string) => void
    /** More keys, such as Enter. */
    keys?: Record<string, (() => unknown) | undefined>
  }
  let { level, dials, secret = false, crossed = '', oncross, keys }: Props = $props()
  /** X was pressed, so the next symbol is crossed out. */
  let crossing = $state(false)

  const { symbols, repeats } = $derived(SAFES[level])
  const legend = $derived(
    repeats ? formatSeries([...symbols].map((symbol) => `${symbol} ${nameOf(level, symbol)}`)) : '',
  )

  function tellPlace(place: number): void {
    const symbol = dials.symbols[place]
    const name = symbol ? nameOf(level, symbol) : t('safe.empty')
    if (!secret) tell(t('safe.place', { place: place + 1, name }))
  }

  function cross(symbol: string): void {
    const name = nameOf(level, symbol)
    tell(t(crossed.includes(symbol) ? 'safe.uncrossed' : 'safe.crossed', { name }))
    oncross?.(symbol)
  }

  function choose(symbol: string): void {
    if (crossing) cross(symbol)
    else if (dials.put(symbol) !== undefined && !secret) tell(nameOf(level, symbol))
    crossing = false
  }

  function edit(change: () => void): void {
    change()
    tellPlace(Math.min(dials.cursor, dials.places - 1))
  }

  const erase = (): void => edit(() => dials.erase())
  const actions = $derived({
    ...Object.fromEntries([...symbols].map((symbol) => [symbol, () => choose(symbol)])),
    backspace: erase,
    delete: erase,
    arrowleft: () => edit(() => dials.move(-1)),
    arrowright: () => edit(() => dials.move(1)),
    x: oncross && (() => (crossing = !crossing)),
    ...keys,
  })
</script>

<div class={['palette', { crossing }]} role="group" aria-label={t('safe.symbols')} data-repeatable>
  <Keys
    label={legend ? t('safe.type-symbols', { keys: legend }) : t('safe.type-digits')}
    {actions}
  />
  {#each symbols as symbol (symbol)}
    {const name = $derived(nameOf(level, symbol))}
    <div class="choice">
      <button
        type="button"
        class="key"
        aria-label={name}
        draggable="true"
        onclick={() => choose(symbol)}
        oncontextmenu={oncross && (() => cross(symbol))}
        ondragstart={(event) => event.dataTransfer?.setData('guesswork/symbol', symbol)}
      >
        <SafeSymbol {level} {symbol} crossed={crossed.includes(symbol)} />
        {#if repeats}<small data-key={symbol}></small>{/if}
      </button>
      {#if oncross}
        <button
          type="button"
          class="quiet cross"
          aria-label={t('safe.cross', { name })}
          title={t('safe.cross', { name })}
          aria-pressed={crossed.includes(symbol)}
          onclick={() => cross(symbol)}
        >
          <Icon name={crossed.includes(symbol) ? 'undo' : 'cross'} />
        </button>
      {/if}
    </div>
  {/each}
  <div class="choice">
    <button type="button" class="key erase" aria-label={t('play.erase')} onclick={erase}>
      <Icon name="erase" />
    </button>
  </div>
</div>

<style>
  .palette {
    position: relative;
    display: flex;
    justify-content: center;
    gap: 0.3rem;
  }

  .choice {
    display: flex;
    flex: 0 1 var(--key, 3.7rem);
    flex-direction: column;
    gap: 0.25rem;
    min-width: 0;
    container-type: inline-size;
  }

  .key {
    position: relative;
    height: max(100cqw, 2.8rem);
    padding: 0;
    font-size: 70cqw;
  }

  .erase {
    font-size: 46cqw;
  }

  small {
    position: absolute;
    top: 0.05rem;
    left: 0.22rem;
    color: var(--soft-ink);
    font-size: 0.72rem;
  }

  small::before {
    content: attr(data-key);
  }

  button.cross {
    min-height: max(1.4rem, 24px);
    padding: 0;
    color: var(--soft-ink);
    font-size: 0.8rem;
  }

  .crossing button.cross {
    border-color: var(--focus);
  }
</style>
