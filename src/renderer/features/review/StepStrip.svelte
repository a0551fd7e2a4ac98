<script lang="ts">
  import type { Step } from '#contract/review'
  import Keys from '../../games/parts/Keys.svelte'
  import type { CoachScreen } from '../../games/types'
  import Icon from '../../ui/art/Icon.svelte'
  import { t } from '../../state/text.svelte'

  let {
    coach,
    steps,
    at = $bindable(),
  }: { coach: CoachScreen; steps: Step[]; at: number } = $props()

  function move(by: number): void {
    if (steps[at + by]) at += by
  }

  /** Two lines that scroll, so that thirty long numbers push nothing out of the window. */
  function showCurrent(strip: HTMLElement): void {
    strip.children[at]?.scrollIntoView({ block: 'nearest' })
  }
</script>

<Keys
  label={t('ear.review-keys')}
  actions={{ arrowleft: () => move(-1), arrowright: () => move(1) }}
/>

<nav aria-label={t('review.guesses')} data-repeatable>
  <button class="quiet" aria-label={t('review.earlier')} onclick={() => move(-1)}>
    <Icon name="back" />
  </button>
  <div {@attach showCurrent}>
    {#each steps as step, index (index)}
      <button
        class={['guess', { painted: index === at }]}
        aria-current={index === at}
        onclick={() => (at = index)}
      >
        {#if coach.Guess}<coach.Guess {step} />{:else}<bdi class={{ hit: coach.isHit?.(step) }}>
            {coach.guessLabel(step)}
          </bdi>{/if}
        {#if step.mistake}
          <Icon name="bulb" /><span class="unseen">{t('review.could-be-better')}</span>
        {/if}
      </button>
    {/each}
  </div>
  <button class="quiet" aria-label={t('review.later')} onclick={() => move(1)}>
    <Icon name="next" />
  </button>
</nav>

<style>
  nav {
    display: flex;
    align-items: center;
    justify-content: center;
    margin-block: -0.7rem;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4rem 0.3rem;
    max-height: 5.6rem;
    padding: 0.4rem;
    overflow-y: auto;
    scroll-padding: 0.4rem;
    scrollbar-width: thin;
  }

  .guess {
    position: relative;
    flex: none;
    min-width: 2.3rem;
    min-height: 2.2rem;
    padding-inline: 0.5rem;
    gap: 0.15em;
  }

  /* Wider than an underline, which would turn I into an exclamation mark. */
  .hit {
    min-width: 1.1em;
    border-bottom: 0.13em solid;
    line-height: 1.1;
  }
</style>
