<script lang="ts">
  import { onMount } from 'svelte'
  import type { Standing } from '#contract/match'

  import Confetti from '../../ui/art/Confetti.svelte'
  import Avatar from '../../ui/Avatar.svelte'
  import Speech from '../../ui/Speech.svelte'
  import { takeFocus } from '../../state/keys'
  import { announce } from '../../state/messages.svelte'
  import { playTune } from '../../state/sound'
  import { formatNumber, t } from '../../state/text.svelte'

  interface Props {
    standings: Omit<Standing, 'turns'>[]
    onrematch: () => void
    onnew: () => void
  }
  let { standings, onrematch, onnew }: Props = $props()

  const PAINTS = ['gold', 'blue', 'coral']
  const winners = $derived(
    standings.filter(({ place }) => place === 1).map(({ player }) => player.name),
  )
  const isWon = $derived(standings.some(({ points }) => points > 0))
  const verdict = $derived.by(() => {
    if (!isWon) return t('match.no-points')
    return winners.length > 1
      ? t('match.tie', { names: winners })
      : t('match.winner', { name: winners })
  })

  onMount(() => {
    announce(verdict)
    if (isWon) playTune('win')
  })
</script>

<section class="card stack grow">
  <div class="verdict"><Speech mood={isWon ? 'cheer' : 'happy'}><h2>{verdict}</h2></Speech></div>
  <ol class="bare grow">
    {#each standings as { player, place, points }, index (player.id)}
      <!-- The winner stands in the middle, with the others on alternate sides. -->
      <li style:order={index % 2 === 0 ? index : -index}>
        <span class="face"><Avatar {player} /></span>
        <strong><bdi>{player.name}</bdi></strong>
        <div
          style:height="{Math.max(4.5, 14 - place * 2.6)}rem"
          style:background="var(--{PAINTS[place - 1] ?? 'violet'})"
        >
          <b>{formatNumber(place)}</b>{t('match.points', { points })}
        </div>
      </li>
    {/each}
  </ol>
</section>
<div class="row centred">
  <button class="painted large" onclick={onrematch} {@attach takeFocus}>{t('next.again')}</button>
  <button onclick={onnew}>{t('match.new')}</button>
</div>
{#if isWon}<Confetti />{/if}

<style>
  section {
    padding-bottom: 0;
  }

  .verdict {
    align-self: center;
  }

  h2 {
    font-size: 2rem;
    overflow-wrap: anywhere;
  }

  ol {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: var(--gap-s);
  }

  li {
    display: grid;
    flex: 0 1 10rem;
    justify-items: center;
    gap: 0.3rem;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .face {
    display: flex;
    font-size: 2.2rem;
    animation: pop var(--glide);
  }

  li div {
    width: 100%;
    border: var(--stroke) solid var(--shadow);
    border-bottom: 0;
    border-radius: var(--round) var(--round) 0 0;
    color: var(--on-paint);
  }

  b {
    display: block;
    font-size: 2rem;
  }
</style>
