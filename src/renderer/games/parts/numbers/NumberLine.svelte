<script lang="ts" module>
  import type { FittingSpan } from '#contract/numbers'
  export interface Pin {
    value: number
    label: string
    paint: string
    below?: boolean
  }
</script>

<script lang="ts">
  import { cubicOut } from 'svelte/easing'
  import { prefersReducedMotion, Tween } from 'svelte/motion'
  import { endsOf, type Range } from '#contract/range'
  import type { Span } from '#contract/review'
  import LieLegend from './LieLegend.svelte'
  import { fitsInBoxes, percentAlong, ticksOf, zoomTo } from './line-scale'
  import { formatAt } from '../../../state/format'
  import { t } from '../../../state/text.svelte'

  interface Props {
    range: Range
    possible: Span
    /** Where a lie is allowed: the parts of `possible` that fit with and without one. */
    fitting?: FittingSpan[]
    pins?: Pin[]
    /** Fixes the stretch that is drawn, in place of zooming. */
    stretch?: Span
    onpick?: (value: number) => void
  }
  let { range, possible, fitting, pins = [], stretch, onpick }: Props = $props()

  const target = $derived(stretch ? { ...range, ...stretch } : zoomTo(range, possible))
  const gliding = Tween.of(
    () => ({ shown: { min: target.min, max: target.max }, band: possible }),
    {
      duration: () => (prefersReducedMotion.current ? 0 : 380),
      easing: cubicOut,
    },
  )
  const { shown, band } = $derived(gliding.current)
  const boxes = $derived(fitsInBoxes(target))
  const zooms = $derived(!stretch && !fitsInBoxes(range))
  const along = (value: number): number => Math.max(0, Math.min(100, percentAlong(shown, value)))
  const inside = (span: Span, value: number): boolean => value >= span.min && value <= span.max
  const fits = (value: number): boolean =>
    (fitting ?? [possible]).some((span) => inside(span, value))

  // The keypad does the same for the keyboard; this is a shortcut for the mouse.
  function pick({ target, detail }: MouseEvent): void {
    const { value } = (target as HTMLElement).dataset
    if (value && boxes && detail < 2) onpick?.(Number(value))
  }
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
<div
  class="line"
  role="img"
  aria-label={t('numbers.possible', endsOf(range, possible))}
  onclick={pick}
>
  <div class="pins">
    {#each pins.filter((pin) => inside(target, pin.value)) as pin (pin.label + pin.value)}
      {const at = $derived(along(pin.value + 0.5))}
      <span
        class={['pin', { below: pin.below }]}
        style:left="{at}%"
        style:--paint="var(--{pin.paint})"
      >
        <b
          class="chip painted"
          style:translate="-{at < 15 || at > 85 ? Math.max(25, Math.min(75, at)) : 50}%"
        >
          {pin.label}
        </b>
      </span>
    {/each}
  </div>
  <div class={['track', { boxes, signed: range.min < 0, pickable: boxes && onpick }]}>
    {#each fitting ?? [{ ...band, lies: 0 }] as span, index (index)}
      <div
        class={['band', { lied: span.lies === 1 }]}
        style:left="{along(span.min)}%"
        style:right="{100 - along(span.max + 1)}%"
      >
        {#if !boxes && !stretch && !fitting}{t('range', endsOf(range, possible))}{/if}
      </div>
    {/each}
    {#each ticksOf(target) as value (value)}
      {const at = $derived(percentAlong(shown, value + 0.5))}
      {#if boxes || (at > 4 && at < 96)}
        <span
          class={['tick', { in: boxes && fits(value), dense: target.max - target.min > 16 }]}
          data-value={value}
          style:left="{at}%"
          style:width={boxes ? `${percentAlong(shown, shown.min + 1)}%` : null}
        >
          {formatAt(range, value)}
        </span>
      {/if}
    {/each}
  </div>
  {#if zooms}
    <div class="whole soft">
      {formatAt(range, range.min)}
      <div>
        <i
          style:left="{percentAlong(range, band.min)}%"
          style:right="{100 - percentAlong(range, band.max + 1)}%"
        ></i>
      </div>
      {formatAt(range, range.max)}
    </div>
  {/if}
</div>
{#if fitting && !stretch}<LieLegend {fitting} />{/if}

<style>
  .line {
    position: relative;
    padding-top: 2.6rem;
  }

  .track {
    position: relative;
    height: 4.6rem;
    overflow: hidden;
    border-radius: var(--round);
    background: var(--well);
    outline: var(--stroke) solid var(--line);
  }

  .band {
    position: absolute;
    inset-block: 0;
    min-width: 0.3rem;
    padding-top: 0.3rem;
    overflow: hidden;
    background: var(--teal);
    color: var(--on-paint);
    font-size: 1.6rem;
    font-weight: 600;
    text-align: center;
    white-space: nowrap;
    forced-color-adjust: none;
  }

  .lied {
    background: var(--stripes);
  }

  .tick {
    position: absolute;
    bottom: 0.1rem;
    color: var(--soft-ink);
    font-size: 0.9rem;
    text-align: center;
    translate: -50%;
  }

  .tick.in {
    color: var(--on-paint);
    forced-color-adjust: none;
  }

  /* A label may lie across the band's edge, so the labels get a strip of their own. */
  .track:not(.boxes) .band {
    bottom: 1.7rem;
  }

  .track:not(.boxes) .tick::after {
    position: absolute;
    bottom: 100%;
    left: 50%;
    height: 0.35rem;
    border-left: var(--stroke) solid;
    content: '';
  }

  .boxes .tick {
    inset-block: 0;
    align-content: center;
    border-right: 1px solid var(--card);
    font-size: min(1.3rem, 2.4cqw);
    font-weight: 600;
  }

  .boxes .dense {
    font-size: min(1rem, 1.9cqw);
  }

  .boxes .tick:not(.in) {
    font-weight: 400;
    text-decoration: line-through;
  }

  /* A level stroke would pass for a minus sign. */
  .boxes.signed .tick:not(.in) {
    background: linear-gradient(
      to top left,
      transparent calc(50% - 1px),
      color-mix(in srgb, var(--line) 45%, transparent) 50%,
      transparent calc(50% + 1px)
    );
    text-decoration: none;
  }

  .pickable .in:hover {
    background: var(--gold);
    cursor: pointer;
  }

  .pin {
    position: absolute;
    top: 0;
    z-index: 1;
    width: 0;
    height: 2.6rem;
  }

  .pin::before {
    position: absolute;
    inset: 1.9rem auto 0 calc(var(--stroke) / -2);
    border-left: var(--stroke) solid var(--ink);
    content: '';
  }

  .pin.below::before {
    inset-block: 0 1.9rem;
  }

  .pin.below {
    top: 7.2rem;
  }

  .pin.below b {
    bottom: 0;
  }

  .pin b {
    position: absolute;
    border: var(--stroke) solid var(--shadow);
    font-weight: 600;
    white-space: nowrap;
  }

  .whole {
    display: flex;
    align-items: center;
    gap: var(--gap-s);
    margin-top: 0.5rem;
    font-size: 0.9rem;
  }

  .whole div {
    position: relative;
    flex: 1;
    height: 0.45rem;
    border-radius: 1rem;
    background: var(--well);
  }

  i {
    position: absolute;
    inset-block: 0;
    min-width: 0.45rem;
    border-radius: inherit;
    background: var(--ink);
    forced-color-adjust: none;
  }
</style>
