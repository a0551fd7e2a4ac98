<script lang="ts">
  import type { NumberStep, Span } from '#contract/review'
  import { counted, formatNumber, formatSpan } from '#contract/wording'
  import NumberLine, { type Pin } from '../components/NumberLine.svelte'

  let { step, showBest }: { step: NumberStep; showBest: boolean } = $props()

  const size = ({ min, max }: Span): number => max - min + 1
  const pins: Pin[] = $derived([
    { value: step.guess, label: `You: ${formatNumber(step.guess)}`, paint: 'gold' },
    ...(showBest && step.skill < 100
      ? [
          {
            value: step.best,
            label: `Best: ${formatNumber(step.best)}`,
            paint: 'green',
            below: true,
          },
        ]
      : []),
  ])
</script>

<div>
  <NumberLine range={step.before} stretch={step.before} possible={step.after} {pins} />
  <p class="centred">
    It could be {formatSpan(step.before)}. Your guess removed
    <strong>{formatNumber(size(step.before) - size(step.after))}</strong> of
    {counted(size(step.before), 'number')}.
  </p>
</div>

<style>
  p {
    margin-top: 3rem;
  }
</style>
