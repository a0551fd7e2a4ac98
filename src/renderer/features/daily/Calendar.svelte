<script lang="ts">
  import type { DailyView } from '#contract/daily'
  import Icon from '../../ui/art/Icon.svelte'
  import { currentTranslator, formatNumber, t } from '../../state/text.svelte'

  interface Props {
    daily: DailyView
    monthsBack: number
    onopen: (date: string) => void
  }
  let { daily, monthsBack = $bindable(), onopen }: Props = $props()

  const { today, earliest, results } = $derived(daily)
  const { intl } = $derived(currentTranslator())
  const { firstDay } = $derived(new Intl.Locale(intl.locale).getWeekInfo())

  // Dates are plain labels here, so they are all handled as UTC.
  function dayOfMonth(day: number): Date {
    const [year = 0, month = 1] = today.split('-').map(Number)
    return new Date(Date.UTC(year, month - 1 - monthsBack, day))
  }

  const first = $derived(dayOfMonth(1))
  const weeks = $derived(
    Array.from({ length: 6 }, (_, week) =>
      Array.from({ length: 7 }, (_, weekday) =>
        dayOfMonth(week * 7 + weekday + 1 - ((first.getUTCDay() + 7 - firstDay) % 7)),
      ),
    ).filter((week) => week.some((day) => day.getUTCMonth() === first.getUTCMonth())),
  )
</script>

<div class="row" data-repeatable>
  <button class="quiet" aria-label={t('calendar.earlier')} onclick={() => monthsBack++}>
    <Icon name="back" />
  </button>
  <h2 class="grow centred" aria-live="polite">
    {intl.formatDate(first, { month: 'long', year: 'numeric', timeZone: 'UTC' })}
  </h2>
  <button class="quiet" aria-label={t('calendar.later')} onclick={() => monthsBack--}>
    <Icon name="next" />
  </button>
</div>
<table>
  <thead>
    <tr>
      {#each weeks[0] ?? [] as day (day.getUTCDay())}<th scope="col">
          {intl.formatDate(day, { weekday: 'short', timeZone: 'UTC' })}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each weeks as week, index (index)}
      <tr>
        {#each week as day (day.getTime())}
          {const date = $derived(day.toISOString().slice(0, 10))}
          {const played = $derived(results.filter((result) => result.date === date))}
          <td aria-current={date === today ? 'date' : undefined}>
            {#if day.getUTCMonth() === first.getUTCMonth()}
              {#if played.length === 0 && (date > today || date < earliest)}
                <div class="soft">{formatNumber(day.getUTCDate())}</div>
              {:else}
                <button
                  class={{ solved: played.some(({ won, late }) => won && !late) }}
                  aria-haspopup="dialog"
                  onclick={() => onopen(date)}
                >
                  {formatNumber(day.getUTCDate())}
                  <span>
                    {#each played as { won }, at (at)}
                      <span
                        role="img"
                        aria-label={t(won ? 'calendar.solved' : 'calendar.not-solved')}
                      >
                        <Icon name={won ? 'tick' : 'cross'} />
                      </span>
                    {/each}
                  </span>
                </button>
              {/if}
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    margin-top: var(--gap-s);
    table-layout: fixed;
  }

  tr {
    border: 0;
  }

  th,
  td {
    padding: 0.15rem;
    text-align: center;
  }

  td > * {
    display: flex;
    flex-direction: column;
    justify-content: start;
    gap: 0;
    width: 100%;
    height: 3.6rem;
    padding: 0.1rem 0 0;
    overflow: hidden;
    font: inherit;
    line-height: 1.1;
    border-radius: 0.6rem;
  }

  td button {
    border-color: transparent;
    background: var(--well);
    box-shadow: none;
  }

  td button:hover {
    border-color: var(--line);
  }

  td div {
    border: var(--stroke) solid transparent;
  }

  /* A day of a streak. */
  td .solved {
    border-color: var(--shadow);
    background: var(--teal);
    color: var(--on-paint);
  }

  td[aria-current] > :not(:focus-visible) {
    outline: var(--stroke) solid var(--ink);
    font-weight: 600;
  }

  td span {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    max-width: 2.9em;
    font-size: 0.72rem;
  }
</style>
