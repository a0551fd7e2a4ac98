<script lang="ts">
  import { message } from '#catalogue/message'
  import { t } from '../../../state/text.svelte'
  import Rich from '../../../ui/Rich.svelte'
  import Rows from '../../parts/five/Rows.svelte'
  import type { PictureProps } from '../../types'
  import Groups from './Groups.svelte'

  let { step, showBest }: PictureProps<'five-letters'> = $props()

  const { position, guess, marks, before, after, fitting, row, skill } = $derived(step)
  const { language } = $derived(position)
</script>

<div class="picture grow">
  <div class="stack tries">
    <Rows
      {language}
      history={[...position.history, { guess, marks }]}
      pointed={row !== undefined && skill < 100 ? [row] : []}
    />
  </div>
  {#if before > 0}
    <div class="stack detail">
      {#if before > 1}
        <Groups word={guess} {language} groups={step.groups} left={after} paint="gold" />
        {#if showBest && skill < 100}
          <Groups word={step.best} {language} groups={step.bestGroups} paint="green" />
        {/if}
      {/if}
      <p><Rich text={message('five-review.left', { left: after, count: before })} /></p>
      {#if showBest}
        <ul class="row bare" aria-label={t('five-review.fitting')}>
          {#each fitting as { word, stays } (word)}
            <li class={{ chip: stays }} lang={language}>
              {#if stays}{word}{:else}<s class="soft">{word}</s>{/if}
            </li>
          {/each}
          {#if before > fitting.length}<li class="soft" aria-hidden="true">…</li>{/if}
        </ul>
      {/if}
    </div>
  {/if}
</div>

<style>
  .picture {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem var(--gap);
  }

  .tries {
    flex: 2 1 13rem;
  }

  .detail {
    --space: 0.4rem;
    flex: 5 1 26rem;
    justify-content: center;
    font-size: 0.95rem;
  }

  ul {
    gap: 0.2rem 0.35rem;
  }

  .chip {
    padding: 0 0.5rem;
  }
</style>
