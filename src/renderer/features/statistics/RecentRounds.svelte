<script lang="ts">
  import type { RecentRound } from '#contract/statistics'
  import { gameFor } from '../../games'
  import Icon from '../../ui/art/Icon.svelte'
  import { formatDate, formatSecret } from '../../state/format'
  import Meter from '../review/Meter.svelte'
  import { t } from '../../state/text.svelte'

  interface Props {
    rounds: RecentRound[]
    /** The round whose review the player has just come back from. */
    reviewed?: string
    onreview: (roundId: string) => void
  }
  let { rounds, reviewed, onreview }: Props = $props()

  let returned = false

  /** Only once, so that a later change of tab leaves the focus on the tabs. */
  function returnTo(button: HTMLElement): void {
    if (!returned) button.focus()
    returned = true
  }
</script>

{#if rounds.length > 0}
  <section class="card">
    <h2>{t('statistics.recent')}</h2>
    <table>
      <tbody>
        {#each rounds as round (round.id)}
          {const { id, at, subtitle, secret, level, won, guesses, skill } = $derived(round)}
          {const { Secret } = $derived(gameFor(round.mode))}
          <tr>
            <th scope="row">
              {#if secret === undefined}
                <span class="soft">
                  {t(round.withheld ? 'statistics.withheld' : 'statistics.not-told')}
                </span>
              {:else if Secret && level}
                <span class="drawn"><Secret {level} text={String(secret)} /></span>
              {:else}
                <bdi>{formatSecret(secret)}</bdi>
              {/if}
              <small class="soft"><bdi>{subtitle}</bdi></small>
            </th>
            <td>
              {t(won ? 'statistics.found' : 'statistics.not-found', { guesses })}
              <small class="soft">{formatDate(at)}</small>
            </td>
            <td class="mark">
              {#if round.helped}
                <span class="chip"><Icon name="bulb" />{t('statistics.helped')}</span>
              {:else if skill !== undefined}
                <Meter of="skill" value={skill} />
              {/if}
            </td>
            <td class="action">
              {#if round.reviewable}
                <button
                  class="quiet"
                  onclick={() => onreview(id)}
                  {@attach id === reviewed && returnTo}
                >
                  <Icon name="lens" />{t('statistics.review')}
                </button>
              {/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
{/if}

<style>
  h2 {
    margin-bottom: var(--gap-s);
  }

  th {
    min-width: 11rem;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    font-size: 0.9rem;
    font-weight: normal;
  }

  .drawn {
    font-size: 1.5rem;
    line-height: 1;
  }

  .mark {
    font-size: 0.9rem;
  }

  .chip {
    padding-block: 0;
    overflow-wrap: normal;
  }

  .action {
    text-align: end;
  }

  /* Zoomed in, a round takes two lines rather than scrolling sideways. */
  @media (width < 44rem) {
    tr {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
    }
  }
</style>
