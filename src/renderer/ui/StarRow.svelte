<script lang="ts">
  import { t } from '../state/text.svelte'
  import Icon from './art/Icon.svelte'

  let { stars, goal }: { stars: number; goal: number } = $props()
</script>

<span class="stars" role="img" aria-label={t('path.stars', { stars, goal })}>
  {#each { length: goal }, place}
    <span class={{ won: place < stars }}>
      <Icon name="star" fill={place < stars ? 'var(--gold)' : 'none'} />
    </span>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
  }

  .stars > span {
    scale: 0.7;
    opacity: 0.45;
  }

  .stars > .won {
    color: var(--shadow);
    scale: 1;
    opacity: 1;
    animation: pop var(--glide);
  }

  span :global(svg) {
    stroke-width: 1.6;
  }
</style>
