<script lang="ts">
  import type { LetterMark } from '#contract/progress'
  import { t } from '../../state/text.svelte'
  import type { ViewOf } from '../types'
  import { lettersOf } from './answer'

  let { round }: { round: ViewOf<'spell'> } = $props()

  const marks: LetterMark[] = $derived(
    round.slip ??
      lettersOf(round.model ?? '').map((wanted) => ({ kind: 'right', typed: '', wanted })),
  )
</script>

{#snippet line(side: 'typed' | 'wanted', label: string)}
  <span class="soft caption">{label}</span>
  <bdi class={side} lang={round.language} dir={round.direction}>
    {#each marks as mark, place (place)}
      <span class={{ marked: mark.kind !== 'right', absent: !mark[side] }}>{mark[side]}</span>
    {/each}
  </bdi>
{/snippet}

<div class="frame">
  <div class="slip" style:--across={marks.length}>
    {#if round.slip}{@render line('typed', t('spell.you-wrote'))}{/if}
    {@render line('wanted', t('spell.it-is'))}
  </div>
</div>

<style>
  .frame {
    width: 100%;
    container-type: inline-size;
  }

  .slip {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: 0.3rem var(--gap);
  }

  .caption {
    grid-column: 1;
    text-align: end;
  }

  bdi {
    display: flex;
    gap: 0.1em;
    font: 700 min(1.8rem, 78cqw / var(--across) / 1.45) / 1.35 var(--letter-face);
  }

  bdi span {
    position: relative;
    width: 1.3em;
    height: 1.5em;
    border: max(0.06em, 1px) solid transparent;
    border-radius: 0.25em;
  }

  .typed {
    color: var(--soft-ink);
  }

  .typed .marked {
    color: var(--warning);
  }

  /* A slash through what should go and a box for what is missing, so that colour is not the only sign. */
  .typed .marked:not(.absent)::after {
    position: absolute;
    inset: 55% 0 auto;
    border-top: 0.07em solid;
    rotate: -50deg;
    content: '';
  }

  .typed .absent {
    border: max(0.06em, 1px) dashed;
  }

  .wanted .marked:not(.absent) {
    border-color: var(--shadow);
    background: var(--green);
    color: var(--on-paint);
    animation: pop var(--glide);
  }
</style>
