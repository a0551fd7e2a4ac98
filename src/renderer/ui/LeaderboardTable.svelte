<script lang="ts">
  import type { Leaderboard } from '#contract/scores'
  import { formatDate, formatDuration } from '../state/format'
  import { formatNumber, t } from '../state/text.svelte'

  interface Props {
    board: Leaderboard
    highlight?: string
    /** Shows only the highlighted row and its neighbours. */
    brief?: boolean
  }
  let { board, highlight, brief = false }: Props = $props()

  const MEDALS = ['gold', 'blue', 'coral']
  const highlighted = $derived(board.entries.findIndex(({ id }) => id === highlight))
  const first = $derived(
    brief ? Math.max(0, Math.min(highlighted - 1, board.entries.length - 3)) : 0,
  )
  const entries = $derived(board.entries.slice(first, brief ? first + 3 : undefined))
</script>

<table aria-label={t('leaderboard.board', { group: board.group, name: board.name })}>
  <thead>
    <tr>
      <th scope="col">{t('score.column.place')}</th>
      <th scope="col">{t('leaderboard.who')}</th>
      {#if board.measure !== 'guesses'}
        <th scope="col">
          {t(board.measure === 'score' ? 'score.column.score' : 'leaderboard.solved')}
        </th>
      {/if}
      <th scope="col">{t('score.column.guesses')}</th>
      {#if board.measure !== 'solved'}<th scope="col">{t('leaderboard.time')}</th>{/if}
      {#if !brief}<th scope="col">{t('score.column.date')}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each entries as entry, index (entry.id)}
      {const medal = $derived(MEDALS[first + index])}
      <tr aria-current={entry.id === highlight || undefined}>
        <td>
          <span class={{ medal }} style:--paint="var(--{medal})">
            {formatNumber(first + index + 1)}
          </span>
          {#if entry.id === highlight}<small>{t('leaderboard.new')}</small>{/if}
        </td>
        <th scope="row"><bdi>{entry.initials}</bdi></th>
        {#if board.measure !== 'guesses'}<td>{formatNumber(entry.score)}</td>{/if}
        <td>{formatNumber(entry.guesses)}</td>
        {#if board.measure !== 'solved'}<td>{formatDuration(entry.timeMs)}</td>{/if}
        {#if !brief}<td>{formatDate(entry.at)}</td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th,
  td {
    padding-block: 0.1rem;
    white-space: nowrap;
  }

  span {
    display: inline-block;
    width: 1.45rem;
    border-radius: 50%;
    font-weight: 600;
    text-align: center;
  }

  .medal {
    background: var(--paint);
    color: var(--on-paint);
  }

  tr[aria-current] {
    background: var(--gold);
    color: var(--on-paint);
  }
</style>
