<script lang="ts">
  interface Props {
    lives: number
    misses: number
    won?: boolean
  }
  let { lives, misses, won = false }: Props = $props()

  const FRAME = ['M18 188h150', 'M45 188V14', 'M45 14h88', 'M45 50l36-36', 'M133 14v26']
  const BODY = [
    'M133 40a20 20 0 100 40 20 20 0 000-40',
    'M133 80v48',
    'M133 92l-24 20',
    'M133 92l24 20',
    'M133 128l-18 32',
    'M133 128l18 32',
  ]
  const TRIMMINGS = [
    'M115 160h-11',
    'M151 160h11',
    'M109 112l-8-3M109 112l-2 8',
    'M157 112l8-3M157 112l2 8',
    'M116 48l-9-5M121 43l-5-8',
    'M150 48l9-5M145 43l5-8',
    'M125 84v8l16-8v8z',
    'M126 124h14',
  ]

  // With more lives than the body has parts, the frame is earned too, and then the trimmings.
  const given = $derived(Math.max(0, FRAME.length + BODY.length - lives))
  const parts = $derived([...FRAME, ...BODY, ...TRIMMINGS].slice(0, given + lives))
  const drawn = $derived(given + misses)
</script>

<svg class="drawing" viewBox="0 0 190 200" stroke-width="6" aria-hidden="true">
  {#if !won}<path class="to-come" d={parts.slice(drawn).join('')} />{/if}
  {#each won ? FRAME.slice(0, -1) : parts.slice(0, drawn) as part, index (part)}
    <path class={{ frame: index < FRAME.length, new: index >= given }} d={part} pathLength="1" />
  {/each}
  {#if won}
    <g class="free">
      <path d="M125 104v44l-18 36M125 148l18 36M125 124L94 106M125 124l31-18" />
      <circle cx="125" cy="84" r="20" fill="var(--gold)" />
      <path class="face" d="M118 79v2M132 79v2M116 89q9 10 18 0" />
    </g>
  {:else if drawn > FRAME.length}
    <circle cx="133" cy="60" r="17" fill="var(--gold)" stroke="none" />
    <path class="face" d="M126 56v2M140 56v2{misses < lives ? 'M128 68h10' : 'M127 70q6-6 12 0'}" />
  {/if}
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
    stroke: var(--ink);
  }

  .frame {
    stroke: light-dark(#a5672f, #dba565);
    stroke-width: 8;
  }

  .to-come {
    stroke: var(--well);
    stroke-width: 4;
  }

  .face {
    stroke: var(--on-paint);
    stroke-width: 3.5;
  }

  .new {
    stroke-dasharray: 1;
    animation: draw var(--glide) ease-out;
  }

  .free {
    animation: jump 450ms 2 ease-in-out;
  }

  @keyframes draw {
    from {
      stroke-dashoffset: 1;
    }
  }

  @keyframes jump {
    50% {
      translate: 0 -18px;
    }
  }
</style>
