<script lang="ts">
  import type { SafePart } from '#contract/games/crack-safe'
  import type { SafeAnswer } from '#contract/safe'
  import { formatNumber, t } from '../../../state/text.svelte'
  import Peg from '../../parts/safe/Peg.svelte'

  // A bar for each answer that a try could have got, as tall as the pile that it would leave.

  interface Props {
    parts: SafePart[]
    /** The pile that fills a whole bar. */
    tallest: number
    given?: SafeAnswer
    paint: string
  }
  let { parts, tallest, given, paint }: Props = $props()

  const keyOf = ({ exact, near, marks }: SafeAnswer): string => [exact, near, marks].join()
</script>

<div class="split" style:--paint="var(--{paint})" style:--bars={parts.length}>
  {#if !parts[0]?.marks}<span class="answer key">
      <Peg mark="here" /><Peg mark="elsewhere" />
    </span>{/if}
  <ol class="bare">
    {#each parts.toSorted((a, b) => b.count - a.count) as part (keyOf(part))}
      {const answer = $derived(t('safe.answer', { exact: part.exact, near: part.near }))}
      <li class={{ given: given && keyOf(part) === keyOf(given) }} title={answer}>
        <span class="unseen">{answer}</span>
        <span class="count">{formatNumber(part.count, { useGrouping: false })}</span>
        <span class="bar" style:--share={part.count / tallest}></span>
        <span class={['answer', { marks: part.marks }]} aria-hidden="true">
          {#if part.marks}
            {#each part.marks as mark, place (place)}<Peg {mark} />{/each}
          {:else}
            <span>{formatNumber(part.exact)}</span><span>{formatNumber(part.near)}</span>
          {/if}
        </span>
      </li>
    {/each}
  </ol>
</div>

<style>
  .split,
  ol {
    display: flex;
    align-items: end;
  }

  ol {
    flex: 1;
    container-type: inline-size;
  }

  li {
    position: relative;
    display: flex;
    flex: 0 1 3rem;
    flex-direction: column;
    align-items: center;
    min-width: 0;
    padding-block: 0.15rem;
    border-radius: 0.4rem;
  }

  .given {
    background: var(--well);
    outline: var(--stroke) solid var(--focus);
  }

  .count {
    font-size: min(0.95rem, 100cqw / var(--bars) / 2.65);
    font-weight: 600;
    line-height: 1.1;
  }

  .bar {
    width: 72%;
    height: calc(0.2rem + var(--share) * var(--tallest-bar));
    border: 1px solid var(--on-paint);
    border-radius: 0.25rem 0.25rem 0 0;
    background: var(--paint);
    forced-color-adjust: none;
  }

  .answer {
    display: flex;
    flex-direction: column;
    margin-top: 0.1rem;
    color: var(--soft-ink);
    font-size: 0.9rem;
    line-height: 1;
  }

  .key {
    padding: 0.15rem 0.2rem 0.15rem 0;
  }

  .marks {
    flex-direction: row;
    font-size: min(0.9rem, 100cqw / var(--bars) / 3.2);
  }
</style>
