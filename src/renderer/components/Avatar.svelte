<script lang="ts">
  import type { Player } from '#contract/players'

  let { player }: { player: Pick<Player, 'name' | 'colour'> } = $props()
</script>

<span aria-hidden="true" style:background="var(--{player.colour})">
  {[...player.name][0]?.toUpperCase()}
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.7em;
    height: 1.7em;
    border: var(--stroke) solid var(--shadow);
    border-radius: 50%;
    color: var(--on-paint);
    font-weight: 600;
    line-height: 1;
  }
</style>
