<script lang="ts">
  import { pictureAddress } from '#contract/pictures'
  import { ICONS } from './icons'
</script>

<svg class="drawing glyph" viewBox="0 0 48 48" stroke-width="1.8" aria-hidden="true">
  <path d="M9 38h31v7H11a3.5 3.5 0 01-2-7z" fill="var(--cream)" />
  <path
    d="M7 41V7a4 4 0 014-4h29a2 2 0 012 2v31a2 2 0 01-2 2H11a4 4 0 00-4 3z"
    fill="var(--coral)"
  />
  <path d="M13 3v35" />
  <g transform="rotate(-8 27 19)">
    <rect x="17" y="9" width="20" height="20" rx="5" fill="var(--cream)" />
    <image href={pictureAddress('fox')} x="19" y="11" width="16" height="16" />
  </g>
  <path d={ICONS.star} transform="translate(29 21) scale(.8)" fill="var(--gold)" />
</svg>
