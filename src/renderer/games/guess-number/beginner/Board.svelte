<script lang="ts">
  import { announce } from '../../../state/messages.svelte'
  import { formatNumber, t } from '../../../state/text.svelte'
  import Keys from '../../parts/Keys.svelte'
  import Says from '../../parts/Says.svelte'
  import type { BoardProps } from '../../types'
  import Pointer from './Pointer.svelte'

  const MOST_TOWERS = 20

  let { round, remark, play }: BoardProps<'guess-number'> = $props()

  let typed = $state('')

  const playing = $derived(round.status === 'playing')
  const max = $derived(round.range.max)
  const numbers = $derived(Array.from({ length: max }, (_, at) => at + 1))
  const isSquare = $derived(max > MOST_TOWERS)
  // After a slip, the fading comes back for the rest of the round.
  const fades = $derived(round.fades !== false || round.history.some(({ ruledOut }) => ruledOut))
  /** The arrows that still matter: the last one, and without fading those at both ends of what is left. */
  const arrows = $derived(
    round.history.filter(
      ({ guess }, at) =>
        at === round.history.length - 1 ||
        (!fades && (guess === round.possible.min - 1 || guess === round.possible.max + 1)),
    ),
  )

  function isOpen(number: number): boolean {
    if (!playing) return number === round.secret
    if (fades) return round.possible.min <= number && number <= round.possible.max
    return !round.history.some(({ guess }) => guess === number)
  }

  function guess(number: number): void {
    typed = ''
    if (isOpen(number)) void play({ type: 'guess', text: String(number) })
  }

  /** Up to ten a key is a guess, with 0 for 10. Beyond that, digits go to a number and Enter takes it. */
  function type(digit: number): void {
    if (max <= 10) return guess(digit || 10)
    typed = Number(typed + digit) <= max ? typed + digit : String(digit)
    announce(formatNumber(Number(typed)))
  }
  const keys = {
    ...Object.fromEntries(Array.from({ length: 10 }, (_, digit) => [digit, () => type(digit)])),
    enter: () => Number(typed) > 0 && guess(Number(typed)),
  }
</script>

{#if playing}<Keys label={t('ear.choice-keys')} actions={keys} />{/if}

<section class="card stack grow" aria-label={t('play.board')}>
  <Says {remark} />
  <div
    class={['grow', isSquare ? 'square' : 'stairs']}
    style:--most={Math.max(max, 10)}
    role="group"
    aria-label={t('beginner.numbers')}
  >
    {#each numbers as number (number)}
      {const arrow = $derived(arrows.find((turn) => turn.guess === number))}
      <div class="step">
        {#if playing ? arrow : number === round.secret}
          <Pointer answer={playing && arrow ? arrow.answer : 'correct'} level={isSquare} />
        {/if}
        <button
          class={{
            painted: isOpen(number),
            found: !playing && isOpen(number),
            marked: playing && arrow,
            typed: isOpen(number) && number === Number(typed),
          }}
          disabled={!isOpen(number)}
          inert={!playing}
          onclick={() => guess(number)}
        >
          {#each { length: isSquare ? 0 : number }, dot}
            <i class={{ second: (number - 1 - dot) % 10 >= 5 }}></i>
          {/each}
          {formatNumber(number)}
        </button>
      </div>
    {/each}
  </div>
</section>

<style>
  button {
    --paint: var(--cream);
    width: 100%;
    font-family: var(--letter-face);
    font-weight: 700;
    transition: opacity var(--glide);
  }

  button:disabled {
    opacity: 0.25;
  }

  /* The number that an arrow is about has to be read. */
  button.marked {
    opacity: 1;
  }

  .found {
    --paint: var(--gold);
  }

  .step {
    container-type: size;
  }

  /* Each number is a tower of as many dots, so that bigger is also higher. */
  .stairs {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: calc(4.5rem / var(--most));
    min-height: 16rem;
  }

  .stairs .step {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    gap: 0.3rem;
  }

  .stairs button {
    --dot: min((100cqh - 8rem) / var(--most) / 1.15, 60cqw);
    flex: none;
    flex-direction: column;
    gap: calc(var(--dot) * 0.15);
    padding: 0.5rem 0 0.3rem;
    font-size: min(2.2rem, 60cqw);
    line-height: 1.1;
  }

  /* In a tall tower they flatten into beads. */
  i {
    width: min(var(--dot) * var(--most) / 10, 64cqw);
    height: var(--dot);
    border: min(var(--stroke), var(--dot) / 7) solid var(--shadow);
    border-radius: 1rem;
    background: var(--coral);
    forced-color-adjust: none;
  }

  /* Counted in fives, like fingers. */
  .second {
    background: var(--blue);
  }

  .square {
    display: grid;
    grid-template: repeat(10, minmax(0, 1fr)) / repeat(10, minmax(0, 1fr));
    gap: 0.15rem 0.25rem;
    width: min(100%, 44rem);
    min-height: 15.5rem;
    margin-inline: auto;
  }

  .square .step {
    position: relative;
  }

  .square .step:has(:global(svg)) {
    z-index: 1;
  }

  .square button {
    display: flex;
    height: 100%;
    min-height: 0;
    padding: 0;
    border-width: 1px;
    border-radius: 0.4rem;
    box-shadow: none;
    font-size: 68cqh;
  }

  /* The fives and the tens are landmarks. */
  .square .step:nth-child(5n) button:not(.found) {
    --paint: color-mix(in srgb, var(--blue), var(--cream) 65%);
  }

  .square .step:nth-child(10n) button:not(.found) {
    --paint: var(--blue);
  }

  .typed {
    outline: 0.2rem solid var(--focus);
    outline-offset: 0.15rem;
  }
</style>
