<script lang="ts">
  import type { Standing } from '#contract/match'
  import { formatNumber } from '#contract/wording'
  import Avatar from '../components/Avatar.svelte'

  let { standings }: { standings: Standing[] } = $props()
</script>

<table aria-label="Scores">
  <thead>
    <tr>
      {#each ['Place', 'Player', 'Turns', 'Points'] as heading (heading)}<th scope="col">
          {heading}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each standings as { player, place, turns, points } (player.id)}
      <tr>
        <td>{place}</td>
        <th scope="row"><span class="row"><Avatar {player} />{player.name}</span></th>
        <td>{turns}</td>
        <td><strong>{formatNumber(points)}</strong></td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: 1.25rem;
  }

  tbody th {
    padding-block: 0.4rem;
    overflow-wrap: anywhere;
  }
</style>
