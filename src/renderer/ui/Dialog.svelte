<script lang="ts">
  import { onMount, type Snippet } from 'svelte'
  import Icon from './art/Icon.svelte'
  import { t } from '../state/text.svelte'

  interface Props {
    title: string
    onclose: () => void
    wide?: boolean
    children: Snippet
  }
  let { title, onclose, wide = false, children }: Props = $props()
  const id = $props.id()
  let dialog: HTMLDialogElement

  onMount(() => {
    const opener = document.activeElement
    dialog.showModal()
    dialog.querySelector<HTMLElement>('[data-first], [data-guess]')?.focus()
    return () => {
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus())
    }
  })
</script>

<dialog class={['card', { wide }]} bind:this={dialog} aria-labelledby={id} {onclose}>
  <div class="stack">
    <div class="row">
      <h2 class="grow" {id}>{title}</h2>
      <button type="button" class="quiet" aria-label={t('play.close')} onclick={onclose}>
        <Icon name="cross" />
      </button>
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: 38rem;
    max-width: calc(100vw - 2rem);
    max-height: calc(100vh - 2rem);
    margin: auto;
    padding: var(--gap) var(--gap-l) var(--gap-l);
    box-shadow: 0 0.4rem 0 var(--shadow);
    color: inherit;
    font-size: 1.05rem;
    text-align: left;
    overflow-wrap: anywhere;
  }

  .wide {
    width: 54rem;
  }

  dialog::backdrop {
    background: #14122b99;
  }
</style>
