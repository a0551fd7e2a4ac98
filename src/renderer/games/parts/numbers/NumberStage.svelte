<script lang="ts">
  import type { NumberTurn } from '#contract/numbers'
  import type { Span } from '#contract/review'
  import type { RoundView } from '#contract/round'
  import Icon from '../../../ui/art/Icon.svelte'
  import NumberLine, { type Pin } from './NumberLine.svelte'
  import Says from '../Says.svelte'
  import type { Remark } from '../../types'
  import { formatAt } from '../../../state/format'
  import { t } from '../../../state/text.svelte'

  interface Props {
    round: Extract<RoundView, { possible: Span }>
    remark: Remark
    pin?: Pin
    onpick?: (value: number) => void
  }
  let { round, remark, pin, onpick }: Props = $props()

  const MARKS = {
    higher: { icon: 'up', paint: 'gold' },
    lower: { icon: 'down', paint: 'violet' },
    correct: { icon: 'tick', paint: 'green' },
  } as const
  const history: NumberTurn[] = $derived(round.history)
  const fitting = $derived(round.oneLie && round.status !== 'won' ? round.fitting : undefined)
  const found = $derived(round.status === 'playing' ? undefined : round.secretAt)
  const pins = $derived(
    found === undefined
      ? pin
        ? [pin]
        : []
      : [{ value: found, label: formatAt(round.range, found), paint: 'green' }],
  )

  function showLatest(list: HTMLElement): void {
    if (history.length > 0) list.scrollTop = list.scrollHeight
  }
</script>

<section class="card stack grow" aria-label={t('play.board')}>
  <Says {remark} large />
  <NumberLine range={round.range} possible={round.possible} {fitting} {pins} {onpick} />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ol
    class="row centred bare"
    aria-label={t('numbers.history')}
    tabindex={history.length > 8 ? 0 : undefined}
    {@attach showLatest}
  >
    {#each history as { guess, answer }, index (index)}
      <li
        class="chip painted"
        style:--paint="var(--{index === round.lieAt ? 'coral' : MARKS[answer].paint})"
      >
        {formatAt(round.range, guess)}<Icon name={MARKS[answer].icon} />
        <span class="unseen">{t(`numbers.${answer}`)}</span>
        {#if index === round.lieAt}{t('numbers.lie')}{/if}
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    --space: 0.5rem;
    justify-content: space-evenly;
    padding-inline: var(--gap-l);
  }

  ol {
    position: relative;
    gap: 0.3rem;
    min-height: 2rem;
    max-height: 4.2rem;
    overflow-y: auto;
  }

  /* Lets what the robot says stick to the page, and not only to this card. */
  @media (height < 28rem) {
    section {
      display: contents;
    }
  }
</style>
