<script lang="ts">
  import type { Span } from '#contract/review'
  import Icon from './art/Icon.svelte'

  interface Props {
    /** The value in words, and the names of the two buttons. */
    text: string
    fewer: string
    more: string
    value: number
    span: Span
    onchange: (value: number) => void
  }
  let { text, fewer, more, value, span, onchange }: Props = $props()
</script>

{#snippet step(by: number, label: string)}
  {const allowed = $derived(value + by >= span.min && value + by <= span.max)}
  <button
    type="button"
    aria-label={label}
    aria-disabled={!allowed}
    onclick={() => allowed && onchange(value + by)}
  >
    <Icon name={by > 0 ? 'plus' : 'minus'} />
  </button>
{/snippet}

<div class="row" data-repeatable>
  {@render step(-1, fewer)}
  <output>{text}</output>
  {@render step(1, more)}
</div>

<style>
  output {
    min-width: 5rem;
    font-weight: 600;
    text-align: center;
  }

  button[aria-disabled='true'] {
    opacity: 0.4;
  }
</style>
