<script lang="ts">
  // The top corners and the foot are left to the menu’s buttons.
  const TILES = [
    { label: '7', x: 5, y: 28, tilt: -14, paint: 'coral' },
    { label: 'A', x: 21, y: 50, tilt: 10, paint: 'blue' },
    { label: '?', x: 79, y: 49, tilt: -8, paint: 'green' },
    { label: '42', x: 95, y: 29, tilt: 12, paint: 'violet' },
    { label: 'E', x: 7, y: 51, tilt: 9, paint: 'teal' },
    { label: '31', x: 15, y: 63, tilt: -11, paint: 'gold' },
    { label: 'Z', x: 85, y: 62, tilt: 13, paint: 'coral' },
    { label: '5', x: 93, y: 50, tilt: -10, paint: 'blue' },
  ]
</script>

<div aria-hidden="true">
  {#each TILES as { label, x, y, tilt, paint } (label)}
    <i
      data-label={label}
      style:left="{x}%"
      style:top="{y}%"
      style:rotate="{tilt}deg"
      style:--paint="var(--{paint})"
    ></i>
  {/each}
</div>

<style>
  i {
    position: absolute;
    z-index: -1;
    width: 3.6rem;
    border-radius: var(--round);
    background: color-mix(in srgb, var(--paint) 38%, var(--paper));
    color: var(--paper);
    font: 600 2.3rem/4rem var(--face);
    text-align: center;
    translate: -50% -50%;
  }

  i::before {
    content: attr(data-label);
  }

  @media (forced-colors: active) {
    div {
      display: none;
    }
  }

  @container (width < 44rem) {
    div {
      display: none;
    }
  }
</style>
