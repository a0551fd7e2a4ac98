<script lang="ts">
  import { TYPED_SEPARATOR, type ReadingChoice } from '#contract/word-lists'
  import Icon from '../../../ui/art/Icon.svelte'
  import { t } from '../../../state/text.svelte'
  import ChoiceField from './ChoiceField.svelte'
  import type { Change } from './reading.svelte'

  interface Props {
    choices: ReadingChoice[]
    onchange: (change: Change) => void
  }
  let { choices, onchange }: Props = $props()
  let unfolded = $state(false)

  // A wrong guess at these garbles every row, so they are never folded away.
  const ALWAYS_SHOWN = ['encoding', 'sheet', 'separator']
  const separator = $derived(choices.find(({ id }) => id === 'separator'))
  const rarer = $derived(choices.filter(({ id }) => !ALWAYS_SHOWN.includes(id)))
  const typed = $derived(separator?.chosen.split(TYPED_SEPARATOR)[1] ?? '')
  let typing = $derived(typed)

  function splitAt(sign: string): void {
    typing = sign
    onchange({ choices: { separator: sign && TYPED_SEPARATOR + sign } })
  }
</script>

<div class="row">
  {#each choices.filter(({ id }) => ALWAYS_SHOWN.includes(id)) as choice (choice.id)}
    <ChoiceField {choice} {onchange} />
  {/each}
  {#if separator}
    <label class="row">
      <span class="label">{t('grid.typed')}</span>
      <input
        maxlength="20"
        value={typing}
        oninput={(event) => splitAt(event.currentTarget.value)}
      />
    </label>
  {/if}
  {#if rarer.length > 0}
    <button class="quiet" aria-expanded={unfolded} onclick={() => (unfolded = !unfolded)}>
      <Icon name="sliders" />{t('grid.more')}
    </button>
  {/if}
  {#if unfolded}
    {#each rarer as choice (choice.id)}<ChoiceField {choice} {onchange} />{/each}
  {/if}
</div>

<style>
  div {
    column-gap: var(--gap);
  }

  input:not([type]) {
    width: 4.5rem;
    min-height: 2.2rem;
  }
</style>
