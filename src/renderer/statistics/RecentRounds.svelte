<script lang="ts">
  import type { RecentRound } from '#contract/statistics'
  import Icon from '../art/Icon.svelte'
  import { formatDate, formatSecret } from '../format'
  import { visit } from '../state/navigation.svelte'
  import { t } from '../state/text.svelte'

  let { rounds }: { rounds: RecentRound[] } = $props()
</script>

{#if rounds.length > 0}
  <section class="card">
    <h2>{t('statistics.recent')}</h2>
    <table>
      <tbody>
        {#each rounds as { id, at, subtitle, secret, won, helped, withheld, guesses, reviewable } (id)}
          <tr>
            <th scope="row">
              {#if secret === undefined}<span class="soft">
                  {t(withheld ? 'statistics.withheld' : 'statistics.not-told')}
                </span>{:else}<bdi>
                  {formatSecret(secret)}
                </bdi>{/if}
            </th>
            <td><bdi>{subtitle}</bdi></td>
            <td>
              {t(won ? 'statistics.found' : 'statistics.not-found', { guesses })}
              {#if helped}<span class="chip">
                  <Icon name="bulb" />{t('statistics.helped')}
                </span>{/if}
            </td>
            <td class="soft">{formatDate(at)}</td>
            <td>
              {#if reviewable}
                <button class="quiet" onclick={() => visit({ name: 'review', roundId: id })}>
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

  .chip {
    padding-block: 0;
    font-size: 0.9rem;
    overflow-wrap: normal;
  }

  td bdi {
    display: block;
    min-width: 9rem;
  }

  td.soft {
    white-space: nowrap;
  }

  bdi {
    overflow-wrap: anywhere;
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
