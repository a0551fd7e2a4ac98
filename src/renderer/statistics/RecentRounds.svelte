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
        {#each rounds as { id, at, subtitle, secret, won, guesses, reviewable } (id)}
          <tr>
            <th scope="row">
              {#if secret === undefined}{t('statistics.not-told')}{:else}<bdi>
                  {formatSecret(secret)}
                </bdi>{/if}
            </th>
            <td><bdi>{subtitle}</bdi></td>
            <td>{t(won ? 'statistics.found' : 'statistics.not-found', { guesses })}</td>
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

  th,
  bdi {
    overflow-wrap: anywhere;
  }
</style>
