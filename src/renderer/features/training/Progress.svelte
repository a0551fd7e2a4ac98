<script lang="ts">
  import type { TrainingView } from '#contract/training'
  import { app } from '../../state/app.svelte'
  import { currentTranslator, formatNumber, t } from '../../state/text.svelte'

  let { view }: { view: TrainingView } = $props()
  const { ratings, solved, longest, week } = $derived(view)
  const rating = $derived(ratings.at(-1))

  const line = $derived.by(() => {
    const [low, high] = [Math.min(...ratings), Math.max(...ratings)]
    const heightOf = (value: number): number => (value - low) / (high - low || 1)
    return ratings.map(
      (value, at) => `${(100 * at) / (ratings.length - 1)},${28 - 26 * heightOf(value)}`,
    )
  })
  const weekday = (date: string): string =>
    currentTranslator().intl.formatDate(date, { weekday: 'short', timeZone: 'UTC' })
</script>

<section class="card stack">
  {#if !app.settings.beginner}
    <h2>{t('training.rating')}</h2>
    {#if rating}
      <div class="rating">
        <strong>{formatNumber(rating)}</strong>
        {#if ratings.length > 1}
          <svg viewBox="0 0 100 30" preserveAspectRatio="none" aria-hidden="true">
            <polyline points={line.join(' ')} />
          </svg>
        {/if}
      </div>
    {:else}
      <p class="soft">{t('training.no-rating')}</p>
    {/if}
  {/if}
  <ol class="bare" aria-label={t('training.week')}>
    {#each week as day (day.date)}
      <li>
        <span class={{ done: day.solved > 0 }}>{formatNumber(day.solved)}</span>
        <small class="soft">{weekday(day.date)}</small>
      </li>
    {/each}
  </ol>
  {#if solved > 0}
    <p class="row">
      <span class="chip">{t('training.solved', { count: solved })}</span>
      {#if longest > 0}<span class="chip">{t('training.longest', { steps: longest })}</span>{/if}
    </p>
  {/if}
</section>

<style>
  section {
    --space: 0.5rem;
    justify-content: space-evenly;
  }

  .rating {
    display: flex;
    align-items: center;
    gap: var(--gap);
  }

  strong {
    font-size: 2.6rem;
    line-height: 1;
  }

  svg {
    flex: 1;
    min-width: 0;
    height: 3rem;
    overflow: visible;
  }

  polyline {
    fill: none;
    stroke: var(--focus);
    stroke-width: 0.18rem;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  ol {
    display: flex;
    justify-content: space-between;
  }

  li {
    display: grid;
    justify-items: center;
  }

  li span {
    display: grid;
    place-items: center;
    width: 2.1rem;
    height: 2.1rem;
    border: var(--stroke) solid transparent;
    border-radius: 50%;
    background: var(--well);
    color: var(--soft-ink);
  }

  li .done {
    border-color: var(--shadow);
    background: var(--green);
    color: var(--on-paint);
    font-weight: 600;
  }

  p.row {
    font-size: 0.95rem;
  }
</style>
