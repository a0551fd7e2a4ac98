<script lang="ts">
  import { onMount, type Snippet } from 'svelte'
  import Icon from '../art/Icon.svelte'
  import { isPlainKey } from '../state/keys'
  import { goBack } from '../state/navigation.svelte'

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

  onMount(() => {
    if (document.activeElement === document.body) headline.focus()
  })

  function leaveOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.isComposing || !isPlainKey(event)) return
    event.preventDefault()
    onback()
  }
</script>

<svelte:window onkeydown={leaveOnEscape} />
<svelte:head><title>{title} – Guesswork</title></svelte:head>

<main>
  <div class="page stack">
    <header class="row">
      <button onclick={onback}><Icon name="back" />Back</button>
      <h1 class="grow" tabindex="-1" bind:this={headline}>
        {#if heading}{@render heading()}{:else}{title}{/if}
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

  h1 {
    min-width: fit-content;
    margin-left: var(--gap-s);
  }
</style>
