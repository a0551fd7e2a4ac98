<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte'

  interface Props {
    /** A tick, a cross, or nothing yet. */
    marks: (boolean | undefined)[]
    label: string
    now?: number
    small?: boolean
  }
  let { marks, label, now, small = false }: Props = $props()
</script>

<div class={{ small }} role="img" aria-label={label}>
  {#each marks as mark, at (at)}
    <span class={{ now: at === now, good: mark, bad: mark === false }}>
      {#if mark !== undefined}<Icon name={mark ? 'tick' : 'cross'} />{/if}
    </span>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 0.25em;
    font-size: 0.9rem;
  }

  .small {
    font-size: 0.55rem;
  }

  span {
    display: grid;
    place-items: center;
    width: 1.9em;
    height: 1.9em;
    border: 0.15em solid transparent;
    border-radius: 50%;
    background: var(--well);
    color: var(--on-paint);
  }

  .good {
    background: var(--green);
  }

  .bad {
    background: var(--coral);
  }

  .now {
    border-color: var(--ink);
  }
</style>
