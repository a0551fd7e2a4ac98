<script lang="ts">
  interface Props {
    word: string
    /** The place of the letter that is still to be guessed. */
    blank?: number
  }
  let { word, blank }: Props = $props()
  const PAINTS = ['gold', 'coral', 'teal', 'violet', 'blue']
  const TILTS = [-5, 3, -2, 4, -3, 2]
</script>

<span class="logo" role="img" aria-label={word} style:--letters={word.length}>
  {#each word.toUpperCase() as letter, place (place)}
    <span
      class={{ blank: place === blank }}
      style:--paint="var(--{PAINTS[place % PAINTS.length]})"
      style:rotate="{TILTS[place % TILTS.length]}deg"
    >
      {place === blank ? '?' : letter}
    </span>
  {/each}
</span>

<style>
  .logo {
    display: inline-flex;
    gap: 0.08em;
    /* Tiles cannot wrap, so a long word gets smaller ones. */
    font-size: min(1em, 76cqw / var(--letters));
  }

  .logo span {
    width: 1.2em;
    border: max(0.055em, 1.5px) solid var(--shadow);
    border-radius: 0.26em;
    background: var(--paint);
    box-shadow: 0 0.08em 0 var(--shadow);
    color: var(--on-paint);
    font-weight: 650;
    line-height: 1.25;
    text-align: center;
  }

  .logo .blank {
    background: var(--cream);
  }
</style>
