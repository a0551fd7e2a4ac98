<script lang="ts">
  import { formatNumber } from '../../state/text.svelte'
  import Peg from '../parts/safe/Peg.svelte'

  interface Props {
    label: string
    mark: 'here' | 'elsewhere'
    most: number
    value: number | undefined
    onchange: (value: number) => void
  }
  let { label, mark, most, value, onchange }: Props = $props()
</script>

<div class="count" role="group" aria-label={label}>
  <span class="what"><Peg {mark} />{label}</span>
  {#each { length: most + 1 }, count}
    <button
      class={{ painted: count === value }}
      style:--paint="var(--{mark === 'here' ? 'green' : 'gold'})"
      aria-pressed={count === value}
      onclick={() => onchange(count)}
    >
      {formatNumber(count)}
    </button>
  {/each}
</div>

<style>
  .count {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3rem;
  }

  .what {
    display: flex;
    flex: 0 1 10rem;
    align-items: center;
    gap: 0.4rem;
    font-weight: 550;
    line-height: 1.1;
  }

  .what :global(svg) {
    font-size: 1.7rem;
  }

  button {
    flex: 0 1 3rem;
    min-width: 2rem;
    padding: 0;
    font-size: 1.3rem;
  }

  [aria-pressed='true'] {
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
</style>
