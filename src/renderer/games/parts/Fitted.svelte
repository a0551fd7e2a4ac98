<script lang="ts">
  import type { Snippet } from 'svelte'

  // Takes the room that a stack has left. What it holds is centred, and sizes itself in cqw and cqh.

  let { leastRem, children }: { leastRem: number; children: Snippet } = $props()
</script>

<div class="room" style:min-height="{leastRem}rem">
  <div class="frame">{@render children()}</div>
</div>

<style>
  .room {
    position: relative;
    flex: 1;
  }

  /* As a flex item it would be tried at several sizes, and all in it restyled, in every frame. */
  .frame {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    container-type: size;
  }
</style>
