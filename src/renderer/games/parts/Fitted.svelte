<script lang="ts">
  import type { Snippet } from 'svelte'

  // Takes the room that a stack has left. What it holds is centred, and sizes itself in cqw and cqh.

  let { leastRem, children }: { leastRem: number; children: Snippet } = $props()
  let room = $state<DOMRectReadOnly>()
</script>

<div class="room" style:min-height="{leastRem}rem" bind:contentRect={room}>
  <div
    class="frame"
    style:width={room && `${room.width}px`}
    style:height={room && `${room.height}px`}
  >
    {@render children()}
  </div>
</div>

<style>
  .room {
    position: relative;
    flex: 1;
    /* A frame that has yet to shrink must not bring a scroll bar. */
    contain: layout;
  }

  /* The room is tried at several sizes in each layout. If this followed, all in it would be restyled. */
  .frame {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    container-type: size;
  }
</style>
