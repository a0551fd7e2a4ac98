<script lang="ts">
  import { message } from '#catalogue/message'
  import { numeralAt } from '#contract/range'
  import type { Span } from '#contract/review'
  import LieLegend from '../../parts/numbers/LieLegend.svelte'
  import NumberLine, { type Pin } from '../../parts/numbers/NumberLine.svelte'
  import Rich from '../../../ui/Rich.svelte'
  import { t } from '../../../state/text.svelte'
  import type { PictureProps } from '../../types'

  let { step, showBest }: PictureProps<'guess-number'> = $props()
  const { range, guess, best, answer, before, after, lie } = $derived(step)

  const countIn = (spans: Span[]): number =>
    spans.reduce((count, { min, max }) => count + max - min + 1, 0)
  const count = $derived(countIn(lie?.before ?? [before]))
  const left = $derived(countIn(lie?.after ?? [after]))
  // A guess that was ruled out is drawn too, to show how far off it lay.
  const stretch = $derived({ min: Math.min(before.min, guess), max: Math.max(before.max, guess) })

  const pins = $derived.by((): Pin[] => {
    const own = {
      value: guess,
      label: t('review.your-number', { guess: numeralAt(range, guess) }),
      paint: 'gold',
    }
    if (!showBest || step.seen || step.skill === 100) return [own]
    const label = t('review.best-number', { guess: numeralAt(range, best) })
    return [own, { value: best, label, paint: 'green', below: true }]
  })
</script>

<div class="stack">
  <div class="line">
    <NumberLine {range} {stretch} possible={after} fitting={lie?.after} {pins} />
  </div>
  {#if lie && answer !== 'correct'}<LieLegend fitting={lie.after} />{/if}
  <p class="row centred">
    {#if answer !== 'correct' && left < count}
      <span><Rich text={message(`review.left-${answer}`, { left, count })} /></span>
    {/if}
    {#if lie?.told}
      <span class="chip painted" style:--paint="var(--coral)">{t('review.the-lie')}</span>
    {/if}
  </p>
</div>

<style>
  .stack {
    --space: 0.2rem;
  }

  .line {
    margin-bottom: 2.7rem;
  }

  p {
    min-height: 1.9rem;
  }
</style>
