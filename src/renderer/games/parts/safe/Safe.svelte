<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { SafeLevel } from '#contract/safe'
  import Fitted from '../Fitted.svelte'
  import Combination from './Combination.svelte'
  import Treasure from './Treasure.svelte'

  // The safe fills the room that it is given, and all on its door is measured in its own em.

  interface Props {
    level: SafeLevel
    /** The combination that opened it. */
    openedBy?: string
    /** What is on the door. */
    children: Snippet
  }
  let { level, openedBy, children }: Props = $props()
</script>

<Fitted leastRem={11}>
  <div class={['safe', { open: openedBy }]}>
    <div class="body">
      {#if openedBy}
        <div class="inside">
          <span class="shelf"><Combination {level} text={openedBy} /></span>
          <Treasure />
        </div>
      {/if}
      <div class="door" inert={Boolean(openedBy)}>
        <div class="bolts"><i></i><i></i><i></i></div>
        {#if openedBy}<div class="back"></div>{/if}
        <div class="front">{@render children()}</div>
      </div>
      <i class="hinge"></i><i class="hinge low"></i>
    </div>
  </div>
</Fitted>

<style>
  .safe {
    --edge: 0.16em solid var(--on-paint);
    position: relative;
    padding-bottom: 0.7em;
    color: var(--on-paint);
    font-size: min(100cqh / 15.9, 100cqw / 24);
    transition:
      translate 700ms 450ms ease-in-out,
      scale 700ms 450ms ease-in-out;
    forced-color-adjust: none;
  }

  .safe::before,
  .safe::after {
    position: absolute;
    bottom: 0;
    left: 2em;
    width: 3em;
    height: 1em;
    border: var(--edge);
    border-radius: 0 0 0.6em 0.6em;
    background: #5d6fb8;
    content: '';
  }

  .safe::after {
    right: 2em;
    left: auto;
  }

  .body {
    position: relative;
    z-index: 1;
    width: 23em;
    height: 15em;
    border: var(--edge);
    border-radius: 1.8em;
    background: #7f93e0;
    box-shadow:
      inset 0 -0.4em 0 #0002,
      inset 0 0.3em 0 #fff4;
  }

  .inside,
  .door {
    position: absolute;
    inset: 0.9em 1.2em 1.1em;
    border-radius: 1.1em;
  }

  .inside {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    padding-top: 0.5em;
    border: var(--edge);
    background: radial-gradient(circle at 50% 78%, #ffe9a8, #c98f6b 30%, #4a3a72 68%, #2b2545);
    overflow: hidden;
  }

  .shelf {
    --between: 0.15em;
    display: flex;
    justify-self: center;
    padding: 0.08em 0.25em;
    border-radius: 0.35em;
    background: var(--cream);
    font-size: 2.3em;
  }

  .door {
    transform-origin: left;
    transition: rotate 900ms 450ms cubic-bezier(0.5, 0, 0.3, 1.15);
  }

  .front,
  .back {
    position: absolute;
    inset: 0;
    border: var(--edge);
    border-radius: inherit;
  }

  .front {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-evenly;
    background:
      radial-gradient(circle, var(--on-paint) 0.16em, transparent 0.19em) -9.5em -5.7em,
      radial-gradient(circle, var(--on-paint) 0.16em, transparent 0.19em) 9.5em -5.7em,
      radial-gradient(circle, var(--on-paint) 0.16em, transparent 0.19em) -9.5em 5.7em,
      radial-gradient(circle, var(--on-paint) 0.16em, transparent 0.19em) 9.5em 5.7em,
      #bcd0ff;
    background-repeat: no-repeat;
  }

  .back {
    background: #9db3f2;
    box-shadow:
      inset 0 0 0 1.2em #bcd0ff,
      inset 0 0 0 1.36em var(--on-paint);
    rotate: y 180deg;
  }

  .bolts {
    position: absolute;
    inset: 1.5em -0.8em 1.5em auto;
    display: flex;
    flex-direction: column;
    justify-content: space-around;
    transition: translate 180ms 280ms;
  }

  .bolts i,
  .hinge {
    width: 1.4em;
    height: 1.1em;
    border: var(--edge);
    border-radius: 0.4em;
    background: var(--cream);
  }

  .hinge {
    position: absolute;
    top: 2.8em;
    left: 0.65em;
    width: 1em;
    height: 2.4em;
    background: var(--gold);
  }

  .low {
    top: auto;
    bottom: 3em;
  }

  /* The wheel spins, the bolts slide back, and the safe makes way for its door. */
  .open {
    translate: 3.5em 0;
    scale: 0.73;
  }

  .open .front :global(.wheel) {
    rotate: calc(var(--turns) * 72deg + 1turn);
    transition-duration: 600ms;
  }

  .open .bolts {
    translate: -0.75em 0 -1px;
  }

  /* Only an open safe has depth, as that makes a layer of each part. */
  .open .body {
    perspective: 70em;
  }

  .open :is(.front, .back) {
    backface-visibility: hidden;
  }

  .open .door {
    transform-style: preserve-3d;
    rotate: y -102deg;
  }
</style>
