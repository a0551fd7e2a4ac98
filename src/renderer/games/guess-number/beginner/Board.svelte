<script lang="ts">
  import { shortcuts } from '../../../state/keys'
  import { formatNumber, t } from '../../../state/text.svelte'
  import Says from '../../parts/Says.svelte'
  import type { BoardProps } from '../../types'
  import Pointer from './Pointer.svelte'

  let { round, remark, play }: BoardProps<'guess-number'> = $props()

  const playing = $derived(round.status === 'playing')
  const numbers = $derived(Array.from({ length: round.range.max }, (_, at) => at + 1))
  const last = $derived(round.history.at(-1))
  const fits = (number: number): boolean =>
    playing ? round.possible.min <= number && number <= round.possible.max : number === round.secret
  const guess = (number: number): unknown => play({ type: 'guess', text: String(number) })
  // Along the keyboard's top row, 0 stands where 10 would.
  const keys = $derived(
    Object.fromEntries(numbers.filter(fits).map((number) => [number % 10, () => guess(number)])),
  )
</script>

<svelte:window onkeydown={shortcuts(() => (playing ? keys : {}))} />

<section class="card stack grow" aria-label={t('play.board')}>
  <Says {remark} />
  <div class="stairs grow" role="group" aria-label={t('beginner.numbers')}>
    {#each numbers as number (number)}
      <div class="step">
        {#if number === (playing ? last?.guess : round.secret)}
          <Pointer answer={playing && last ? last.answer : 'correct'} />
        {/if}
        <button
          class={{ painted: fits(number), found: !playing && fits(number) }}
          disabled={!fits(number)}
          inert={!playing}
          onclick={() => guess(number)}
        >
          {#each { length: number }, dot}<i class={{ second: dot < number - 5 }}></i>{/each}
          {formatNumber(number)}
        </button>
      </div>
    {/each}
  </div>
</section>

<style>
  /* Each number is a tower of as many dots, so that bigger is also higher. */
  .stairs {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.45rem;
    min-height: 16rem;
  }

  .step {
    container-type: size;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    gap: 0.3rem;
  }

  button {
    --paint: var(--cream);
    --dot: min((100cqh - 8rem) / 11.5, 60cqw);
    flex-direction: column;
    flex: none;
    gap: calc(var(--dot) * 0.15);
    width: 100%;
    padding: 0.5rem 0 0.3rem;
    font: 700 min(2.2rem, 60cqw) / 1.1 var(--letter-face);
    transition: opacity var(--glide);
  }

  button:disabled {
    opacity: 0.25;
  }

  .found {
    --paint: var(--gold);
  }

  i {
    width: var(--dot);
    height: var(--dot);
    border: var(--stroke) solid var(--shadow);
    border-radius: 50%;
    background: var(--coral);
    forced-color-adjust: none;
  }

  /* Counted in fives, like fingers. */
  .second {
    background: var(--blue);
  }
</style>
