<script lang="ts">
  import type { WordStep } from '#contract/games/hangman'
  import Choice from '../../../ui/Choice.svelte'
  import { t } from '../../../state/text.svelte'
  import ChanceKeys from './ChanceKeys.svelte'
  import FittingWords from './FittingWords.svelte'
  import WordPosition from './WordPosition.svelte'
  import type { PictureProps } from '../../types'

  let { step, showBest }: PictureProps<'hangman'> = $props()
  const { position, guess } = $derived(step)
  const { keys, language, source } = $derived(position)

  // It opens on the view that the best guess comes from, and the player may switch to the other.
  let view: keyof WordStep['odds'] = $derived(step.odds.category ? 'category' : 'spelling')
  const odds = $derived(step.odds[view])
  const views = $derived.by(() => {
    const { category, spelling } = step.odds
    if (!category || !spelling) return undefined
    return [
      { value: 'category', label: t('review.in-source', { source, count: category.count }) },
      { value: 'spelling', label: t('review.in-dictionary', { count: spelling.count }) },
    ] satisfies { value: typeof view; label: string }[]
  })
</script>

<WordPosition {position} />
{#if odds && (views || odds.count > 0)}
  <div class="stack fitting">
    {#if views}
      <Choice
        legend={t('review.fitting')}
        hideLegend
        options={views}
        value={view}
        onchange={(chosen) => (view = chosen)}
      />
    {:else}
      <p class="label">{t('review.fitting')}</p>
    {/if}
    <FittingWords {odds} {language} />
  </div>
{/if}
<ChanceKeys {keys} {language} {guess} chances={odds?.chances} onlyGuess={!showBest} />

<style>
  .fitting {
    --space: 0.3rem;
    align-items: center;
  }
</style>
