<script lang="ts">
  import { untrack } from 'svelte'
  import { SAFES, type SafeLevel } from '#contract/safe'
  import Icon from '../../../ui/art/Icon.svelte'
  import { t } from '../../../state/text.svelte'
  import DialRow from './DialRow.svelte'
  import { Dials } from './dials.svelte'
  import Palette from './Palette.svelte'

  // A form's field for one combination.

  interface Props {
    level: SafeLevel
    value: string
    onchange: (value: string) => void
    /** A friend is choosing it, so it is hidden unless they ask to see it. */
    secret?: boolean
  }
  let { level, value, onchange, secret = false }: Props = $props()
  let peeking = $state(false)
  let field: HTMLElement

  const { places } = $derived(SAFES[level])
  const dials = $derived(new Dials(places))

  $effect(() => {
    const [current, given] = [dials, value]
    untrack(() => given !== current.text && current.fill(given))
  })
  $effect(() => {
    const { text } = dials
    untrack(() => text !== value && onchange(text))
  })

  /** After a click, Enter should send the form and not press the same symbol again. */
  function handBack({ detail, target }: MouseEvent): void {
    if (detail > 0 && field.contains(target as Node)) field.querySelector('input')?.focus()
  }
</script>

<svelte:document onclick={handBack} />

<div class="stack" bind:this={field}>
  <div class="row centred">
    <DialRow {level} {dials} masked={secret && !peeking} />
    {#if secret}
      <button
        type="button"
        class="quiet"
        aria-label={t('safe.peek')}
        aria-pressed={peeking}
        onclick={() => (peeking = !peeking)}
      >
        <Icon name="eye" />
      </button>
    {/if}
  </div>
  <Palette {level} {dials} {secret} />
</div>

<style>
  .stack {
    --space: 0.7rem;
    --dial: 2.9em;
    --key: 3rem;
  }
</style>
