<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion'
  import type { ExampleFrame } from '#contract/example'
  import type { ModeName } from '#contract/setup'
  import Icon from '../../ui/art/Icon.svelte'
  import { bridge } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { t } from '../../state/text.svelte'
  import StillBoard from './StillBoard.svelte'

  let { mode }: { mode: ModeName } = $props()

  const STEP_MS = 3200

  let steps = $state.raw<ExampleFrame[]>([])
  let at = $state(0)
  let wanted = $state(!prefersReducedMotion.current)

  const step = $derived(steps[at])
  const last = $derived(steps.length - 1)
  const running = $derived(wanted && at < last)

  $effect(() => void attempt(bridge.example(mode)).then((found) => (steps = found ?? [])))

  $effect(() => {
    if (!running) return
    const timer = setInterval(() => at++, STEP_MS)
    return () => clearInterval(timer)
  })

  function move(by: number): void {
    wanted = false
    at = Math.max(0, Math.min(last, at + by))
  }

  function toggle(): void {
    wanted = !running
    if (wanted) at = at < last ? at + 1 : 0
  }
</script>

<section class="stack" aria-label={t('example.title')} aria-busy={!step}>
  {#if step}
    <StillBoard round={step.round} announced={!running}>{step.caption}</StillBoard>
    <div class="row centred" data-repeatable>
      <button aria-label={t('example.previous')} aria-disabled={at === 0} onclick={() => move(-1)}>
        <Icon name="back" />
      </button>
      <button aria-label={t(running ? 'example.pause' : 'example.play')} onclick={toggle}>
        <Icon name={running ? 'pause' : at < last ? 'play' : 'undo'} />
      </button>
      <button aria-label={t('example.next')} aria-disabled={at === last} onclick={() => move(1)}>
        <Icon name="next" />
      </button>
      <span
        class="dots"
        role="img"
        aria-label={t('example.step', { step: at + 1, steps: steps.length })}
      >
        {#each steps.keys() as index (index)}<i class={{ done: index <= at }}></i>{/each}
      </span>
    </div>
  {/if}
</section>

<style>
  section {
    --space: 0.6rem;
  }

  [aria-disabled='true'] {
    opacity: 0.4;
  }

  .dots {
    display: flex;
    gap: 0.25rem;
    margin-left: var(--gap-s);
  }

  i {
    width: 0.7rem;
    height: 0.7rem;
    border: var(--stroke) solid var(--line);
    border-radius: 50%;
    forced-color-adjust: none;
  }

  .done {
    background: var(--line);
  }
</style>
