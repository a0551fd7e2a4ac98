<script lang="ts">
  import { isSaved, type PracticeList } from '#contract/progress'
  import Icon from '../../ui/art/Icon.svelte'
  import FirstStepChoice from '../parts/lists/FirstStepChoice.svelte'
  import ListProgress from '../parts/lists/ListProgress.svelte'
  import { bridge, change } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { t } from '../../state/text.svelte'
  import { hasVoice, isMuted } from '../../state/voice.svelte'
  import { chosenSetup, settingsFor } from '../parts/options'
  import StarterShelf from '../parts/lists/StarterShelf.svelte'

  const settings = $derived(settingsFor('spell'))
  let lists = $state.raw<PracticeList[]>([])
  const name = $props.id()

  const saved = $derived(lists.filter(isSaved).toReversed())
  const isOwnChosen = $derived(saved.some(({ id }) => id === settings.spellList))

  /** Chooses the first of some lists that has words left to master. */
  function chooseFrom(some: PracticeList[]): void {
    const list = some.find(({ mastered, size }) => mastered < size) ?? some[0]
    if (list) change({ spellList: list.id })
  }

  void attempt(bridge.practiceLists()).then((found = []) => {
    lists = found
    if (lists.some(({ id }) => id === settings.spellList)) return
    chooseFrom([...saved, ...lists.filter(({ id }) => id === chosenSetup('spell').list), ...lists])
  })
  // Finding the voices takes seconds, which are better spent here than on the first word.
  if (!isMuted()) hasVoice()
</script>

{#snippet cards(some: PracticeList[])}
  <div class={['lists', { alone: saved.length === 0 }]}>
    {#each some as list (list.id)}
      {const checked = $derived(list.id === settings.spellList)}
      <label
        class={['button', { painted: checked }]}
        {@attach (card) => {
          if (checked) card.scrollIntoView({ block: 'nearest' })
        }}
      >
        <input type="radio" {name} {checked} onchange={() => change({ spellList: list.id })} />
        <strong>
          {#if checked}<Icon name="tick" />{/if}<bdi>{list.topic ?? list.name}</bdi>
        </strong>
        {#if list.examples}<bdi lang={list.language}>{list.examples.join(', ')}…</bdi>{/if}
        <ListProgress {list} />
      </label>
    {/each}
  </div>
{/snippet}

{#snippet shelf()}
  <StarterShelf {lists} chosen={settings.spellList} onturn={chooseFrom} children={cards} />
{/snippet}

{#if saved.length > 0}
  <fieldset>
    <legend>{t('progress.saved-lists')}</legend>
    {@render cards(saved)}
  </fieldset>
  <details open={!isOwnChosen}>
    <summary>{t('starter.title')}</summary>
    {@render shelf()}
  </details>
{:else}
  <fieldset>
    <legend>{t('starter.title')}</legend>
    {@render shelf()}
  </fieldset>
{/if}
<details>
  <summary>{t('scaffold.first')}</summary>
  <FirstStepChoice
    hideLegend
    value={settings.firstStep}
    onchange={(firstStep) => change({ firstStep })}
  />
</details>

<style>
  .lists {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--gap-s);
    max-height: 10.5rem;
    margin: 0 -0.4rem -0.4rem;
    padding: 0.4rem;
    overflow-y: auto;
  }

  .alone {
    max-height: min(23rem, 45vh);
  }

  label {
    --paint: var(--teal);

    scroll-margin: 0.4rem;
    flex-direction: column;
    align-items: stretch;
    justify-content: space-between;
    gap: 0.3rem;
    min-height: auto;
    padding-block: 0.5rem;
    box-shadow: none;
    font-weight: 400;
  }

  strong {
    display: flex;
    gap: 0.3em;
  }
</style>
