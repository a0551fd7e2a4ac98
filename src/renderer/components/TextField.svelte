<script lang="ts">
  import Icon from '../art/Icon.svelte'
  import { takeFocus } from '../state/keys'
  import Dialog from './Dialog.svelte'
  import Keyboard from './Keyboard.svelte'

  interface Props {
    label: string
    value: string
    masked?: boolean
    focused?: boolean
    placeholder?: string
    maxlength?: number
  }
  let { label, value = $bindable(), masked = false, focused = false, ...rest }: Props = $props()
  const id = $props.id()
  let peeking = $state(false)
  let tapping = $state(false)

  let input: HTMLInputElement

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
      class={['grow', { masked: masked && !peeking }]}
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
        aria-label="Show what is typed"
        aria-pressed={peeking}
        onclick={() => (peeking = !peeking)}
      >
        <Icon name="eye" />
      </button>
    {/if}
    <button
      type="button"
      class="quiet"
      aria-label="On-screen keys for {label}"
      onclick={() => (tapping = true)}
    >
      <Icon name="keyboard" />
    </button>
  </div>
</div>

{#if tapping}
  <Dialog title={label} onclose={() => (tapping = false)}>
    <output class={['chip', { masked: masked && !peeking }]}>{value}</output>
    <Keyboard repeatable onpress={(key) => type(key.label)} />
    <div class="row centred" data-repeatable>
      {#each '1234567890' as digit (digit)}
        <button type="button" onclick={() => type(digit)}>{digit}</button>
      {/each}
    </div>
    <div class="row centred" data-repeatable>
      <button type="button" onclick={() => type(' ')}>Space</button>
      <button type="button" onclick={() => (value = [...value].slice(0, -1).join(''))}>
        <Icon name="erase" />Delete
      </button>
      <button type="button" class="painted" data-first onclick={() => (tapping = false)}>
        Done
      </button>
    </div>
  </Dialog>
{/if}

<style>
  .entry {
    display: flex;
    gap: 0.2rem;
  }

  input {
    width: 100%;
  }

  /* Not a password field, which would switch off dead keys and other alphabets on some systems. */
  .masked {
    -webkit-text-security: disc;
  }

  output {
    justify-content: center;
    min-height: 3rem;
    font-size: 1.6rem;
  }
</style>
