<script lang="ts">
  import Icon from './art/Icon.svelte'
  import { formatNumber, t } from '../state/text.svelte'

  let { left, total }: { left: number; total: number } = $props()
</script>

<span class="chip" role="img" aria-label={t('play.lives-left', { count: left })}>
  {#if total > 7}
    <Icon name="heart" fill="var(--coral)" />{formatNumber(left)}
  {:else}
    {#each { length: total }, index (index)}
      <span class={{ spent: index >= left }}>
        <Icon name="heart" fill={index < left ? 'var(--coral)' : 'none'} />
      </span>
    {/each}
  {/if}
</span>

<style>
  .chip {
    gap: 0.15rem;
    min-height: 1.9rem;
  }

  .chip span {
    display: flex;
    transition: scale var(--glide);
  }

  .spent {
    scale: 0.6;
    opacity: 0.6;
  }
</style>
