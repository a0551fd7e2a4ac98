<script lang="ts">
  import { SCAFFOLDS } from '#contract/progress'
  import Icon from '../../ui/art/Icon.svelte'
  import { t } from '../../state/text.svelte'
  import type { ViewOf } from '../types'

  let { round }: { round: ViewOf<'spell'> } = $props()

  const step = $derived(SCAFFOLDS.indexOf(round.step))
  // The last star is for a word that was not shown.
  const isEarned = $derived(round.clean && (round.cue !== 'shown' || round.step !== 'whole'))
  const count = $derived(step + Number(isEarned))
</script>

<div class="stack centred">
  <div class="stars" role="img" aria-label={t('spell.stars', { count })}>
    {#each SCAFFOLDS.keys() as place (place)}
      <span class={{ earned: place < count, fresh: place === step && place < count }}>
        <Icon name="star" fill={place < count ? 'var(--gold)' : 'none'} />
      </span>
    {/each}
  </div>
  <small class="soft">{t(`scaffold.${round.step}`)}</small>
</div>

<style>
  .stack {
    --space: 0.1rem;
    max-width: 9rem;
  }

  .stars,
  span {
    display: flex;
    font-size: 1.8rem;
  }

  span:not(.earned) {
    opacity: 0.35;
  }

  .fresh {
    animation: land 600ms ease-out;
  }

  @keyframes land {
    from {
      scale: 3;
      rotate: -90deg;
      opacity: 0;
    }
  }
</style>
