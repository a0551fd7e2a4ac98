<script lang="ts">
  import type { BackupPreview, Matches } from '#contract/backup'
  import { formatDate } from '../../state/format'
  import { formatNumber, t } from '../../state/text.svelte'
  import Dialog from '../../ui/Dialog.svelte'

  interface Props {
    preview: BackupPreview
    onmatch: (changes: Matches) => void
    onrestore: () => void
    onclose: () => void
  }
  let { preview, onmatch, onrestore, onclose }: Props = $props()
  const id = $props.id()

  const nameHere = (playerId: string | null): string | undefined =>
    preview.present.find(({ id }) => id === playerId)?.name

  /** Whoever was taken for that player until now becomes somebody new. */
  function match(playerId: string, chosen: string): void {
    const rival = preview.players.find((player) => player.match === chosen)
    onmatch({ ...(rival && { [rival.id]: null }), [playerId]: chosen || null })
  }
</script>

<Dialog title={t('backup.title', { date: formatDate(preview.madeAt) })} {onclose}>
  {#if preview.present.length > 0 && preview.players.length > 0}
    <h3 {id}>{t('backup.people')}</h3>
    <table aria-labelledby={id}>
      <thead>
        <tr><th scope="col">{t('backup.in-backup')}</th><th scope="col">{t('backup.here')}</th></tr>
      </thead>
      <tbody>
        {#each preview.players as player (player.id)}
          <tr>
            <th scope="row">
              <bdi>{player.name}</bdi>
              {#if player.by === 'name'}
                <small>{t('backup.by-name')}</small>
              {:else if player.by === 'identity' && player.name !== nameHere(player.match)}
                <small>{t('backup.renamed')}</small>
              {/if}
            </th>
            <td>
              <select
                aria-label={t('backup.who', { name: player.name })}
                value={player.match ?? ''}
                onchange={({ currentTarget }) => match(player.id, currentTarget.value)}
              >
                <option value="">{t('backup.new-player')}</option>
                {#each preview.present as { id, name } (id)}<option value={id}>
                    {name}
                  </option>{/each}
              </select>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  <table hidden={preview.parts.length === 0}>
    <thead>
      <tr>
        <th scope="col">{t('backup.what')}</th>
        <th scope="col">{t('backup.in-backup')}</th>
        <th scope="col">{t('backup.added')}</th>
      </tr>
    </thead>
    <tbody>
      {#each preview.parts as { name, inBackup, added } (name)}
        <tr>
          <th scope="row">{name}</th>
          <td>{formatNumber(inBackup)}</td>
          <td>{formatNumber(added)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <footer class="stack">
    {#if preview.keptTwice.length > 0}
      <p>{t('backup.kept-twice', { names: preview.keptTwice })}</p>
    {/if}
    {#if preview.unreadable > 0}
      <p class="problem">{t('backup.unreadable', { count: preview.unreadable })}</p>
    {/if}
    {#if preview.problem}
      <p class="problem" role="alert">{preview.problem}</p>
    {:else if preview.parts.some(({ added }) => added > 0)}
      <button class="painted" data-first onclick={onrestore}>{t('backup.confirm')}</button>
    {:else}
      <p>{t('backup.nothing-new')}</p>
    {/if}
  </footer>
</Dialog>

<style>
  /* The warnings and the button stay in view, however many players there are. */
  footer {
    position: sticky;
    bottom: calc(-1 * var(--gap-l));
    margin-bottom: calc(-1 * var(--gap-l));
    padding-block: var(--gap-s) var(--gap);
    border-top: var(--stroke) solid var(--well);
    background: var(--card);
  }

  small {
    display: block;
    font-weight: normal;
  }

  select {
    width: 100%;
  }
</style>
