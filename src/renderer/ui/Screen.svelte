<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte'
  import Icon from './art/Icon.svelte'
  import { isPlainKey } from '../state/keys'
  import { announce } from '../state/messages.svelte'
  import { goBack } from '../state/navigation.svelte'
  import { t } from '../state/text.svelte'

  interface Props {
    title: string
    /** Drawn in place of the title. */
    heading?: Snippet
    extras?: Snippet
    children: Snippet
    onback?: () => void
  }
  let { title, heading, extras, children, onback = goBack }: Props = $props()
  let headline: HTMLElement

  let main: HTMLElement

  // Orca often says nothing of a focus that arrives with its screen. What is on the screen comes
  // after this, and may have something better to announce.
  announce(untrack(() => title))

  /** When what had the focus is gone or disabled, it goes to the place for guesses, or the title. */
  function keepFocus(): void {
    if (!document.activeElement?.matches('body, :disabled')) return
    const home = main.querySelector<HTMLElement>('[data-guess]:not([inert] *)') ?? headline
    home.focus({ preventScroll: true })
  }

  onMount(() => {
    keepFocus()
    const changes = new MutationObserver(keepFocus)
    changes.observe(main, { subtree: true, childList: true, attributeFilter: ['disabled'] })
    return () => changes.disconnect()
  })

  function leaveOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.isComposing || !isPlainKey(event)) return
    event.preventDefault()
    onback()
  }
</script>

<svelte:window onkeydown={leaveOnEscape} />
<svelte:head><title>{t('window.title', { title })}</title></svelte:head>

<main bind:this={main}>
  <div class="page stack">
    <header class="row">
      <button onclick={onback}><Icon name="back" />{t('control.back')}</button>
      <h1 class="grow" tabindex="-1" bind:this={headline}>
        <span>
          {#if heading}{@render heading()}{:else}{title}{/if}
        </span>
      </h1>
      {@render extras?.()}
    </header>
    {@render children()}
  </div>
</main>

<style>
  main {
    position: relative;
    flex: 1;
    overflow: auto;
  }

  .page {
    max-width: 62rem;
    min-height: 100%;
    margin: auto;
    padding: var(--gap) var(--gap-l) 1.2rem;
  }

  /* A long title gets smaller before it pushes its neighbours onto a second row. */
  h1 span {
    display: block;
    font-size: clamp(1.1rem, 8cqw, 1.7rem);
  }

  h1 {
    container-type: inline-size;
    min-width: 10rem;
    margin-left: var(--gap-s);
  }
</style>
