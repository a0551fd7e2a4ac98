<script lang="ts">
  import type { Key } from '#contract/words'
  import Icon from './art/Icon.svelte'
  import { capitals, numberSigns, screenLetters } from '../state/format'
  import { t } from '../state/text.svelte'
  import Dialog from './Dialog.svelte'
  import Keyboard from './Keyboard.svelte'
  import { ENGLISH_KEYS } from './layouts'

  interface Props {
    title: string
    value: string
    masked: boolean
    /** The signs of numbers take the letters' place. */
    numeric: boolean
    ontype: (text: string) => void
    onerase: () => void
    onclose: () => void
  }

  let { title, value, masked, numeric, ontype, onerase, onclose }: Props = $props()
  let latin = $state(false)

  const letters = $derived(screenLetters())
  const keys = $derived(
    (latin ? ENGLISH_KEYS : letters).map((key): Key => ({
      key,
      label: capitals(key),
      state: 'unused',
    })),
  )
</script>

<!-- Fills in a text field by mouse. -->
<Dialog {title} {onclose}>
  <output dir="auto" class={['chip', { masked }]}>{value}</output>
  {#if numeric}
    <div class="row centred">
      {#each Object.values(numberSigns()) as { sign, name } (sign)}
        <button type="button" aria-label={name} onclick={() => ontype(sign)}>{sign}</button>
      {/each}
    </div>
  {:else}
    <!-- The keys show what they type, even to a player who reads lower case. -->
    <div style:--letter-case="none">
      <Keyboard {keys} repeatable onpress={(key) => ontype(key.label)} />
    </div>
  {/if}
  <div class="row centred" data-repeatable>
    {#each '1234567890' as digit (digit)}
      <button type="button" onclick={() => ontype(digit)}>{digit}</button>
    {/each}
  </div>
  <div class="row centred" data-repeatable>
    <!-- Codes are written in Latin letters, whatever the language. -->
    {#if !numeric && !ENGLISH_KEYS.every((key) => letters.includes(key))}
      <button
        type="button"
        class={{ painted: latin }}
        aria-pressed={latin}
        onclick={() => (latin = !latin)}
      >
        <Icon name="globe" />{t('field.latin')}
      </button>
    {/if}
    <button type="button" onclick={() => ontype(' ')}>{t('field.space')}</button>
    <button type="button" onclick={onerase}><Icon name="erase" />{t('field.delete')}</button>
    <button type="button" class="painted" data-first onclick={onclose}>{t('field.done')}</button>
  </div>
</Dialog>

<style>
  output {
    justify-content: center;
    min-height: 3rem;
    font-size: 1.6rem;
  }
</style>
