<script lang="ts">
  import type { RoundView } from '#contract/round'
  import Icon from '../../ui/art/Icon.svelte'
  import Avatar from '../../ui/Avatar.svelte'
  import Lives from '../../ui/Lives.svelte'
  import { app, change } from '../../state/app.svelte'
  import Countdown from './Countdown.svelte'
  import { gameFor } from '../../games'
  import { formatPeriod } from '../../state/format'
  import { t } from '../../state/text.svelte'

  /** `brief` leaves out the counts, for a board that shows them as pictures. */
  let { round, brief = false }: { round: RoundView; brief?: boolean } = $props()

  const { players, settings } = $derived(app.overview)
  const player = $derived(players.length > 1 && players.find(({ id }) => id === round.playerId))
</script>

{#if player && !round.clock}<span class="chip who">
    <Avatar {player} /><bdi class="name">{player.name}</bdi>
  </span>{/if}
{#if !brief}
  {#if round.daily}
    <span class="chip">
      <Icon name="calendar" />{round.late ? formatPeriod(round.daily) : t('play.daily')}
    </span>
  {:else if gameFor(round.mode).subtitleInHeader && !round.clock}
    <span class="chip">{round.subtitle}</span>
  {/if}
  {#if round.clock}
    <span class="chip">{t('run.solved', { count: round.clock.solved })}</span>
  {:else}
    <span class="chip">{t('count.guesses', { count: round.guesses })}</span>
  {/if}
  {#if round.lives !== null && round.maxLives !== null}
    <Lives left={round.lives} total={round.maxLives} />
  {/if}
{/if}
{#if round.clock && round.status === 'playing'}<Countdown clock={round.clock} />{/if}
<button
  class="quiet"
  aria-label={t('play.mute')}
  aria-pressed={settings.muted}
  onclick={() => change({ muted: !settings.muted })}
>
  <Icon name={settings.muted ? 'mute' : 'sound'} />
</button>

<style>
  /* The name takes what room is left, so that it never pushes the rest onto a second line. */
  .who {
    flex: 100 1 0;
    min-width: 2.6rem;
    max-width: max-content;
    padding-block: 0;
    padding-left: 0;
  }
</style>
