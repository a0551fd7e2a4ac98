<script lang="ts">
  import type { ClockView } from '#contract/round'
  import Icon from '../../ui/art/Icon.svelte'
  import { formatClock } from '../../state/format'
  import { bridge } from '../../state/app.svelte'
  import { announce } from '../../state/messages.svelte'
  import { syncRound } from '../../state/rounds'
  import { t } from '../../state/text.svelte'

  let { clock }: { clock: ClockView } = $props()
  let seconds = $state(0)
  const HURRY = 10

  // Only a display: the main process keeps the time and ends the run.
  $effect(() => {
    const end = performance.now() + clock.leftMs
    let timer: number | undefined
    const tick = (): void => {
      const left = Math.max(0, end - performance.now())
      seconds = Math.ceil(left / 1000)
      if (!clock.paused && left > 0) timer = window.setTimeout(tick, (left % 1000) + 1)
    }
    tick()
    return () => clearTimeout(timer)
  })

  $effect(() => {
    if (seconds === 60 || seconds === HURRY) announce(t('run.seconds-left', { count: seconds }))
  })
</script>

<span class="chip painted" role="timer" style:--paint="var(--{seconds > HURRY ? 'gold' : 'coral'})">
  <Icon name="clock" />{formatClock(seconds)}
</span>
{#if !clock.paused}
  <button aria-label={t('run.pause')} onclick={() => syncRound(bridge.pause())}>
    <Icon name="pause" />
  </button>
{/if}

<style>
  span {
    width: 5.8rem;
    font-size: 1.3rem;
    font-weight: 600;
    white-space: nowrap;
  }
</style>
