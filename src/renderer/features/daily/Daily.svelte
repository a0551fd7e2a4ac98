<script lang="ts">
  import { app } from '../../state/app.svelte'
  import { formatPeriod } from '../../state/format'
  import { t } from '../../state/text.svelte'
  import Icon from '../../ui/art/Icon.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Screen from '../../ui/Screen.svelte'
  import Calendar from './Calendar.svelte'
  import Day from './Day.svelte'
  import { watchDailies } from './days.svelte'

  let monthsBack = $state(0)
  let opened = $state<string>()
  const dailies = watchDailies(() => monthsBack)
  const daily = $derived(dailies.view)

  // Whoever has just played a past day finds its month again.
  const monthOf = (date: string): number => 12 * Number(date.slice(0, 4)) + Number(date.slice(5, 7))
  const today = $derived(daily?.today)
  $effect(() => {
    if (today && app.round?.late && app.round.daily)
      monthsBack = monthOf(today) - monthOf(app.round.daily)
  })
</script>

<Screen title={t('dailies.title')}>
  {#snippet extras()}
    {#if daily}
      <span class={['chip', { painted: daily.streak > 0 }]}>
        <Icon name="star" />{t('dailies.streak', { days: daily.streak })}
      </span>
      <span class="chip">{t('dailies.best', { days: daily.bestStreak })}</span>
    {/if}
  {/snippet}

  {#if daily}
    <div class="columns grow">
      <section class="card stack">
        <h2 class="unseen">{t('dailies.today')}</h2>
        <Day {daily} date={daily.today} />
      </section>
      <section class="card">
        <Calendar {daily} bind:monthsBack onopen={(date) => (opened = date)} />
      </section>
    </div>
    <p class="soft">{t('dailies.rules')} {t('dailies.pick-day')}</p>
  {/if}
</Screen>

{#if daily && opened}
  <Dialog title={formatPeriod(opened)} onclose={() => (opened = undefined)}>
    <Day {daily} date={opened} />
    {#if opened < daily.today && opened >= daily.earliest}
      <p class="soft">{t('dailies.past-rules')}</p>
    {/if}
  </Dialog>
{/if}

<style>
  section {
    --space: var(--gap-s);
  }
</style>
