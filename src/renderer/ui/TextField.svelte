<script lang="ts">
  import Icon from './art/Icon.svelte'
  import { takeFocus } from '../state/keys'
  import { t } from '../state/text.svelte'
  import TypingDialog from './TypingDialog.svelte'

  interface Props {
    label: string
    value: string
    masked?: boolean
    focused?: boolean
    numeric?: boolean
    placeholder?: string
    maxlength?: number
  }
  let {
    label,
    value = $bindable(),
    masked = false,
    focused = false,
    numeric = false,
    ...rest
  }: Props = $props()
  const id = $props.id()
  let peeking = $state(false)
  let tapping = $state(false)

  let input: HTMLInputElement

  const hidden = $derived(masked && !peeking)

  // As on a real keyboard, the first key replaces text that is selected.
  function type(text: string): void {
    const kept = input.selectionStart === input.selectionEnd ? value : ''
    input.setSelectionRange(value.length, value.length)
    value = (kept + text).slice(0, rest.maxlength)
  }
</script>

<div class="field grow">
  <label class="label" for={id}>{label}</label>
  <div class="entry">
    <input
      {id}
      class={['grow', { masked: hidden }]}
      autocomplete="off"
      dir="auto"
      data-first={focused || undefined}
      bind:this={input}
      bind:value
      {...rest}
      {@attach focused && takeFocus}
    />
    {#if masked}
      <button
        type="button"
        class="quiet"
        aria-label={t('field.peek')}
        aria-pressed={peeking}
        onclick={() => (peeking = !peeking)}
      >
        <Icon name="eye" />
      </button>
    {/if}
    <button
      type="button"
      class="quiet"
      aria-label={t('field.keys', { label })}
      onclick={() => (tapping = true)}
    >
      <Icon name="keyboard" />
    </button>
  </div>
</div>

{#if tapping}
  <TypingDialog
    title={label}
    {value}
    masked={hidden}
    {numeric}
    ontype={type}
    onerase={() => (value = [...value].slice(0, -1).join(''))}
    onclose={() => (tapping = false)}
  />
{/if}

<style>
  .entry {
    display: flex;
    gap: 0.2rem;
  }

  input {
    width: 100%;
  }
</style>
