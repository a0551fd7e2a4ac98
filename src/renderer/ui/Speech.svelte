<script lang="ts">
  import type { Snippet } from 'svelte'
  import Computer from './art/Computer.svelte'
  import type { Mood } from './art/faces'

  interface Props {
    mood: Mood
    size?: string
    horns?: boolean
    children: Snippet
  }
  let { mood, size = '5.5rem', horns, children }: Props = $props()
</script>

<div class="speech">
  <Computer {mood} {size} {horns} />
  <div class="bubble">{@render children()}</div>
</div>

<style>
  .speech {
    display: flex;
    align-items: center;
    gap: 1.1rem;
    text-align: left;
  }

  .bubble {
    position: relative;
    flex: 1;
    min-width: 0;
    padding: 0.6rem 1.1rem;
    border: 1px solid transparent;
    border-radius: var(--round-l);
    background: var(--well);
    overflow-wrap: anywhere;
  }

  .bubble::before {
    position: absolute;
    top: 50%;
    left: -0.7rem;
    width: 0.8rem;
    height: 1.1rem;
    background: inherit;
    clip-path: polygon(0 60%, 100% 0, 100% 100%);
    content: '';
    translate: 0 -40%;
  }
</style>
