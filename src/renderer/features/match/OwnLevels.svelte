<script lang="ts">
  import type { ContestLevels } from '#contract/app'
  import Avatar from '../../ui/Avatar.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { app } from '../../state/app.svelte'
  import { t } from '../../state/text.svelte'

  interface Props {
    players: string[]
    offer: ContestLevels['levels']
    /** The level of everyone who has none of their own. */
    shared: string
    levels: Record<string, string>
    onclose: () => void
  }
  let { players, offer, shared, levels = $bindable(), onclose }: Props = $props()
</script>

<Dialog title={t('match.own-levels')} {onclose}>
  <p>{t('match.own-levels-detail')}</p>
  {#each app.overview.players.filter(({ id }) => players.includes(id)) as player (player.id)}
    <div class="row">
      <Avatar {player} /><bdi class="name grow">{player.name}</bdi>
      <select
        aria-label={t('match.level-of', { name: player.name })}
        value={levels[player.id] ?? shared}
        onchange={(event) => (levels = { ...levels, [player.id]: event.currentTarget.value })}
      >
        {#each offer as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </div>
  {/each}
  <button type="button" class="painted" onclick={onclose}>{t('next.continue')}</button>
</Dialog>
