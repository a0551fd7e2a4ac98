<script lang="ts">
  import type { ViewOf } from '../types'
  import type { Slot } from './answer'

  interface Props {
    round: ViewOf<'spell'>
    slots: Slot[]
    /** The answer so far, a glimpse of the word, or the finished word. */
    look: 'answer' | 'peek' | 'done'
  }
  let { round, slots, look }: Props = $props()

  // Without a pattern there is always one more place, so that the word's length stays hidden.
  const shown: Slot[] = $derived(
    look === 'answer' && !round.pattern ? [...slots, { letter: '', kind: 'empty' }] : slots,
  )
  const next = $derived(shown.findIndex(({ kind }) => kind !== 'typed'))
</script>

<div class="frame" aria-hidden="true">
  <bdi
    class={['letters', look]}
    lang={round.language}
    dir={round.direction}
    style:--across={Math.min(shown.length, 24)}
  >
    {#each shown as { letter, kind }, place (`${look} ${place} ${letter}`)}
      <span class={[kind, { next: place === next, space: letter === ' ' }]} style:--place={place}>
        {letter}
      </span>
    {/each}
  </bdi>
</div>

<style>
  .frame {
    display: grid;
    align-items: center;
    width: 100%;
    min-height: 4.5rem;
    container-type: inline-size;
  }

  .letters {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.12em;
    font: 700 min(2.7rem, 100cqw / var(--across) / 1.45) / 1.45 var(--letter-face);
  }

  span {
    min-width: 1.3em;
    height: 1.62em;
    border: max(0.055em, 1px) solid transparent;
    border-radius: 0.25em;
    text-align: center;
  }

  .typed {
    border-color: var(--shadow);
    background: var(--cream);
    color: var(--on-paint);
  }

  .answer .typed {
    background: var(--gold);
    animation: pop var(--quick);
  }

  .given {
    border-bottom: 0.13em dotted var(--soft-ink);
    border-radius: 0.25em 0.25em 0.08em 0.08em;
    color: var(--soft-ink);
  }

  .empty {
    border-bottom: 0.13em solid var(--ink);
    border-radius: 0.25em 0.25em 0.08em 0.08em;
    background: var(--well);
  }

  .next {
    outline: 0.07em solid var(--caret, transparent);
  }

  .done .typed {
    background: var(--green);
    animation: hop var(--glide) calc(var(--place) * 40ms);
  }

  .letters .space.space {
    min-width: 0.7em;
    border-color: transparent;
    background: none;
  }

  @keyframes hop {
    40% {
      translate: 0 -0.3em;
    }
  }
</style>
