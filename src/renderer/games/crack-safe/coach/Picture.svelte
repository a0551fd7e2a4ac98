<script lang="ts">
  import { message } from '#catalogue/message'
  import { SAFES } from '#contract/safe'
  import { t } from '../../../state/text.svelte'
  import Choice from '../../../ui/Choice.svelte'
  import Rich from '../../../ui/Rich.svelte'
  import Combination from '../../parts/safe/Combination.svelte'
  import Rows from '../../parts/safe/Rows.svelte'
  import type { PictureProps } from '../../types'
  import Certain from './Certain.svelte'
  import Split from './Split.svelte'

  let { step, showBest }: PictureProps<'crack-safe'> = $props()

  const { position, guess, answer, parts, bestParts, before, after, fitting } = $derived(step)
  const { level } = $derived(position)
  const compared = $derived(showBest && step.skill < 100)
  const tallest = $derived(
    Math.max(...[...parts, ...(compared ? bestParts : [])].map(({ count }) => count)),
  )
  // It opens on the picture that the coach's sentence is about.
  let shown = $derived(before === 1 || (step.overlooked && step.mistake) ? 'certain' : 'split')
</script>

<div class="picture grow">
  <div class="stack tries" style:--places={SAFES[level].places}>
    <Rows
      {level}
      history={[...position.history, { guess, ...answer }]}
      pointed={step.skill < 100 ? step.overlooked?.rows : []}
      lastApart
    />
  </div>
  <div class="stack detail" style:--tallest-bar={compared ? '2rem' : '5.5rem'}>
    <Choice
      legend={t('safe-review.show')}
      hideLegend
      options={[
        { value: 'certain', label: t('safe-review.certain') },
        { value: 'split', label: t('safe-review.split') },
      ]}
      value={shown}
      onchange={(value) => (shown = value)}
    />
    <div class="stack grow shown">
      {#if shown === 'certain'}
        <Certain {level} known={step.known} />
        {#if showBest && fitting.length > 0}
          <ul class="row bare" aria-label={t('safe-review.fitting')}>
            {#each fitting as text (text)}<li class="chip">
                <Combination {level} {text} />
              </li>{/each}
          </ul>
        {/if}
      {:else}
        <Split {parts} {tallest} given={answer} paint="gold" />
        {#if compared}
          <p class="row best">
            {t('safe-review.best-split')}<Combination {level} text={step.best} />
          </p>
          <Split parts={bestParts} {tallest} paint="green" />
        {/if}
      {/if}
    </div>
    <p class="left">
      <Rich text={message('safe-review.left', { left: after, count: before })} />
      {#if step.estimated}<span class="soft">{t('safe-review.estimated')}</span>{/if}
    </p>
  </div>
</div>

<style>
  .picture {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem var(--gap);
  }

  .stack {
    --space: 0.25rem;
  }

  .tries {
    flex: 1 1 calc(var(--places) * 2.4rem + 1.5rem);
  }

  .detail {
    flex: 4 1 28rem;
    padding-top: 0.2rem;
    font-size: 0.95rem;
  }

  .shown {
    justify-content: center;
  }

  .best :global([role='img']) {
    font-size: 1.3rem;
  }

  ul {
    gap: 0.25rem;
  }

  li {
    padding: 0.1rem 0.35rem;
    font-size: 1.1rem;
  }
</style>
