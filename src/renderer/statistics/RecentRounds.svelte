<script lang="ts">
  import type { RecentRound } from '#contract/statistics'
  import Icon from '../art/Icon.svelte'
  import { formatDate, formatSecret, guessCount } from '../format'
  import { visit } from '../state/navigation.svelte'

  let { rounds }: { rounds: RecentRound[] } = $props()
</script>

{#if rounds.length > 0}
  <section class="card">
    <h2>Recent rounds</h2>
    <table>
      <tbody>
        {#each rounds as { id, at, subtitle, secret, won, guesses, reviewable } (id)}
          <tr>
            <th scope="row">{formatSecret(secret) || 'Not told'}</th>
            <td>{subtitle}</td>
            <td>{won ? 'Found in' : 'Not found after'} {guessCount(guesses)}</td>
            <td class="soft">{formatDate(at)}</td>
            <td>
              {#if reviewable}
                <button class="quiet" onclick={() => visit({ name: 'review', roundId: id })}>
                  <Icon name="lens" />Review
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
    overflow-wrap: anywhere;
  }
</style>
