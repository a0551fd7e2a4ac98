<script lang="ts">
  import { pictureAddress } from '#contract/pictures'

  /** Without `earned`, only its shadow is drawn. It is as wide as `--sticker`. */
  let { picture, earned = true }: { picture: string; earned?: boolean } = $props()

  // Each is stuck on a little askew, and always the same way.
  const tilt = $derived(((picture.length * 5) % 13) - 6)
</script>

<span class={{ earned }} style:--tilt="{tilt}deg">
  <img src={pictureAddress(picture)} alt="" draggable="false" />
</span>

<style>
  span {
    display: flex;
    flex: none;
    width: var(--sticker, 4rem);
    height: var(--sticker, 4rem);
    padding: calc(var(--sticker, 4rem) * 0.12);
    border: var(--stroke) dashed color-mix(in srgb, var(--line), transparent 50%);
    border-radius: 28%;
  }

  img {
    width: 100%;
    opacity: 0.7;
    /* Nearly flat grey, which shows on light and on dark, and still tells one face from another. */
    filter: grayscale(1) contrast(0.3);
  }

  .earned {
    border: var(--stroke) solid var(--shadow);
    background: var(--cream);
    box-shadow: 0.1rem 0.15rem 0 var(--shadow);
    rotate: var(--tilt);
    forced-color-adjust: none;
  }

  .earned img {
    opacity: 1;
    filter: none;
  }
</style>
