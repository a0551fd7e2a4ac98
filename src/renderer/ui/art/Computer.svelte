<script lang="ts">
  import { FACES, type Mood } from './faces'

  interface Props {
    mood?: Mood
    size?: string
    horns?: boolean
  }
  let { mood = 'happy', size = '6rem', horns = false }: Props = $props()
  const face = $derived(FACES[mood])
</script>

<svg
  class="drawing"
  viewBox="0 0 120 116"
  stroke-width="4"
  aria-hidden="true"
  style:width={size}
  style:rotate="{face.tilt}deg"
>
  <path
    d="M60 40v-8c0-7 12-7 12-17 0-6-5-10-12-10s-11 4-12 9"
    stroke="var(--ink)"
    stroke-width="5"
  />
  {#if horns}
    <path d="M24 46q-8-12-3-24 5 12 19 18zM96 46q8-12 3-24-5 12-19 18z" fill="var(--coral)" />
  {/if}
  <rect x="3" y="63" width="14" height="26" rx="6" fill="var(--coral)" />
  <rect x="103" y="63" width="14" height="26" rx="6" fill="var(--coral)" />
  <rect x="12" y="39" width="96" height="74" rx="22" fill="var(--{horns ? 'violet' : 'teal'})" />
  <rect x="23" y="50" width="74" height="52" rx="14" fill="var(--cream)" />
  <path d="M33 83h2M85 83h2" stroke="var(--coral)" stroke-width="7" opacity="0.6" />
  <path d={face.eyes} stroke-width="8" />
  <path d={face.lines} stroke-width="3.6" />
</svg>

<style>
  svg {
    flex: none;
    transition: rotate var(--quick);
  }
</style>
