<script lang="ts">
  import type { Standing } from '#contract/match'

  import Avatar from '../../ui/Avatar.svelte'
  import { formatNumber, t } from '../../state/text.svelte'

  let { standings }: { standings: Standing[] } = $props()

  const COLUMNS = [
    'score.column.place',
    'players.player',
    'match.column.turns',
    'match.column.points',
  ] as const
</script>

<table aria-label={t('match.scores')}>
  <thead>
    <tr>
      {#each COLUMNS as heading (heading)}<th scope="col"> {t(heading)}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each standings as { player, place, turns, points } (player.id)}
      <tr>
        <td>{formatNumber(place)}</td>
        <th scope="row">
          <span class="row"><Avatar {player} /><bdi class="grow">{player.name}</bdi></span>
        </th>
        <td>{formatNumber(turns)}</td>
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
    width: 60%;
    padding-block: 0.4rem;
  }

  /* A long name takes more lines, and leaves the numbers their room. Its end may be all that
     tells two pupils apart. */
  bdi {
    font-size: 0.9em;
    line-height: 1.1;
    overflow-wrap: anywhere;
    contain: inline-size;
  }
</style>
