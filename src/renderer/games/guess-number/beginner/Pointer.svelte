<script lang="ts">
  import type { Answer } from '#contract/numbers'
  import { ICONS } from '../../../ui/art/icons'

  /** `level` is for the hundred square, where the numbers go along and not up. */
  let { answer, level }: { answer: Answer; level: boolean } = $props()
</script>

<!-- An arrow up or down the stairs, or a star on the step that was sought. -->
<svg class={['drawing', answer, { level }]} viewBox="0 0 24 24" stroke-width="1" aria-hidden="true">
  <path d={answer === 'correct' ? ICONS.star : 'M1 8.5h11V3l11 9-11 9v-5.5H1z'} />
</svg>

<style>
  svg {
    flex: none;
    width: min(6rem, 100cqh / 4.6);
    fill: var(--gold);
    animation: pop var(--glide);
  }

  .higher {
    z-index: 1;
    rotate: -22deg;
    fill: var(--green);
  }

  .lower {
    z-index: 1;
    rotate: 158deg;
    fill: var(--violet);
  }

  .level {
    position: absolute;
    z-index: 1;
    top: 50%;
    left: 100%;
    width: 92cqh;
    translate: -44% -50%;
    rotate: 0deg;
    pointer-events: none;
  }

  .level.lower {
    left: 0;
    translate: -56% -50%;
    rotate: 180deg;
  }
</style>
