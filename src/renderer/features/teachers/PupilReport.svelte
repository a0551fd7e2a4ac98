<script lang="ts">
  import { MASTERIES, type Period, type PupilReport } from '#contract/progress'
  import { app, bridge } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { formatNumber, formatSeries, t } from '../../state/text.svelte'
  import Screen from '../../ui/Screen.svelte'
  import Preview from '../paper/Preview.svelte'
  import PrintButtons from '../paper/PrintButtons.svelte'
  import Sheet from '../paper/Sheet.svelte'
  import { collator } from '../players/roster.svelte'
  import ReportPeriod, { describePeriod } from './ReportPeriod.svelte'
  import Score from './Score.svelte'

  /** So much fits one page. */
  const MOST = { tests: 18, missed: 28, misspellings: 2, slips: 4 }

  let { playerId }: { playerId: string } = $props()
  let period = $state.raw<Period>({})
  let report = $state.raw<PupilReport>()

  const { compare } = collator()
  const pupils = $derived(app.overview.players.toSorted((a, b) => compare(a.name, b.name)))

  $effect(() => {
    const [who, when] = [playerId, period]
    void attempt(bridge.pupilReport(who, when)).then((found) => {
      if (who === playerId && when === period) report = found
    })
  })
</script>

{#snippet rest(all: unknown[], most: number)}
  {#if all.length === 0}
    <p>{t('report.pupil.none')}</p>
  {:else if all.length > most}
    <p>{t('report.more', { count: all.length - most })}</p>
  {/if}
{/snippet}

<Screen title={t('report.pupil.title')}>
  {#snippet extras()}
    <select aria-label={t('report.column.pupil')} bind:value={playerId}>
      {#each pupils as { id, name } (id)}<option value={id} dir="auto">{name}</option>{/each}
    </select>
  {/snippet}
  <div class="row">
    <ReportPeriod onchange={(chosen) => (period = chosen)} />
    <div class="grow"></div>
    <PrintButtons name={t('report.file-name', { list: report?.name ?? '' })} disabled={!report} />
  </div>
  {#if report}
    {const { name, group = false, counts, bases, tests, missed, slips } = $derived(report)}
    <Preview>
      <Sheet
        title={name}
        list={formatSeries([t('report.pupil.title'), group, describePeriod(period)])}
      >
        <dl>
          {#each MASTERIES.filter((mastery) => mastery !== 'not-tried') as mastery (mastery)}
            <div>
              <dt>{t(`report.${mastery}`)}</dt>
              <dd>{formatNumber(counts[mastery])}</dd>
            </div>
          {/each}
        </dl>
        <small>{t('report.rule')}</small>
        {#each ['no-voice', 'one-day'] as const as basis (basis)}
          {#if bases[basis] > 0}
            <small>
              {t(`report.${basis}`)}
              ({t('report.share', { count: bases[basis], total: counts.mastered })})
            </small>
          {/if}
        {/each}

        <h3>{t('spelling-test.tests')}</h3>
        <ul class="bare tests">
          {#each tests.slice(-MOST.tests) as score (score)}
            <li><bdi>{score.list}</bdi><Score {score} /></li>
          {/each}
        </ul>
        {@render rest(tests, MOST.tests)}

        <h3>{t('report.pupil.missed')}</h3>
        <ul class="bare missed">
          {#each missed.slice(0, MOST.missed) as word (word)}
            <li lang={word.language}>
              <strong><bdi>{word.word}</bdi></strong>
              <bdi class="typed">{word.misspellings.slice(0, MOST.misspellings).join(', ')}</bdi>
            </li>
          {/each}
        </ul>
        {@render rest(missed, MOST.missed)}

        <h3>{t('report.pupil.slips')}</h3>
        <table>
          <tbody>
            {#each slips.slice(0, MOST.slips) as { kind, count, examples } (kind)}
              <tr>
                <th scope="row">{t(`report.slip.${kind}`)}</th>
                <td>{formatNumber(count)}</td>
                <td>
                  {#each examples as example (example)}
                    <span lang={example.language}>
                      <bdi class="typed">{example.typed}</bdi> → <bdi>{example.word}</bdi>
                    </span>
                  {/each}
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
        {@render rest(slips, Infinity)}
      </Sheet>
    </Preview>
  {/if}
</Screen>

<style>
  dl {
    display: flex;
    gap: 0.6em;
    margin: 0 0 0.4em;
  }

  dl div {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding: 0.3em 0.7em;
    border: 1px solid var(--rule);
    border-radius: 0.4em;
  }

  dd {
    margin: 0;
    font-size: 1.6em;
    font-weight: 600;
  }

  small {
    display: block;
    color: var(--soft-ink);
  }

  h3 {
    margin-block: 0.9em 0.3em;
    font-size: 1.2em;
  }

  ul {
    display: grid;
    gap: 0.35em 1em;
    font-size: 0.9em;
    line-height: 1.2;
  }

  .tests {
    grid-template-columns: repeat(3, 1fr);
  }

  .missed {
    grid-template-columns: repeat(4, 1fr);
  }

  .missed .typed {
    display: block;
  }

  .typed {
    color: var(--soft-ink);
    font-style: italic;
  }

  th,
  td {
    padding: 0.2em 1em 0.2em 0;
    border-top: 1px solid #ccc;
    color: inherit;
    font-size: 0.9em;
    text-align: start;
    overflow-wrap: normal;
  }

  td span {
    display: inline-block;
    margin-inline-end: 1.2em;
  }
</style>
