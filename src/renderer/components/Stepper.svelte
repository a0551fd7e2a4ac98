<script lang="ts">
  import type { Span } from '#contract/review'
  import { counted } from '#contract/wording'
  import Icon from '../art/Icon.svelte'

  interface Props {
    noun: string
    value: number
    span: Span
    onchange: (value: number) => void
  }
  let { noun, value, span, onchange }: Props = $props()
</script>

{#snippet step(by: number, label: string)}
  {const allowed = $derived(value + by >= span.min && value + by <= span.max)}
  <button
    type="button"
    aria-label="{label} {noun}s"
    aria-disabled={!allowed}
    onclick={() => allowed && onchange(value + by)}
  >
    <Icon name={by > 0 ? 'plus' : 'minus'} />
  </button>
{/snippet}

<div class="row" data-repeatable>
  {@render step(-1, 'Fewer')}
  <output>{counted(value, noun)}</output>
  {@render step(1, 'More')}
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
