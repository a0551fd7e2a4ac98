<script lang="ts">
  import { onMount, type Snippet } from 'svelte'
  import Icon from './art/Icon.svelte'
  import LiveRegion from './LiveRegion.svelte'
  import { messages } from '../state/messages.svelte'
  import { t } from '../state/text.svelte'

  interface Props {
    title: string
    onclose: () => void
    wide?: boolean
    children: Snippet
  }
  let { title, onclose, wide = false, children }: Props = $props()
  const id = $props.id()
  let dialog = $state() as HTMLDialogElement

  const NAMING_MS = 150

  /**
   * Orca says nothing of a button that takes the focus just as the screen behind goes inert. So the
   * dialog holds the focus for a moment, or until a key comes, and is read first. Any other control
   * would lose that key.
   */
  function nameFirst(): void {
    const first = document.activeElement
    if (!(first instanceof HTMLButtonElement)) return
    const handOn = (): unknown => document.activeElement === dialog && first.focus()
    dialog.focus()
    setTimeout(handOn, NAMING_MS)
    addEventListener('keydown', handOn, { capture: true, once: true })
  }

  onMount(() => {
    const opener = document.activeElement
    dialog.showModal()
    dialog.querySelector<HTMLElement>('[data-first], [data-guess]')?.focus()
    nameFirst()
    // Or it would be read again when the screen comes back.
    messages.spoken = undefined
    return () => {
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus())
    }
  })
</script>

<dialog class={['card', { wide }]} bind:this={dialog} aria-labelledby={id} tabindex="-1" {onclose}>
  <div class="stack">
    <div class="row">
      <h2 class="grow" {id}>{title}</h2>
      <button type="button" class="quiet" aria-label={t('play.close')} onclick={onclose}>
        <Icon name="cross" />
      </button>
    </div>
    {@render children()}
  </div>
  {#if dialog}<LiveRegion within={dialog} />{/if}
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
