<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Refusal } from '#contract/result'

  interface Props {
    /** Gives the reason if it is refused, which the form shows with all its fields kept. */
    submit: () => Promise<Refusal | null>
    children: Snippet
  }
  let { submit, children }: Props = $props()
  let problem = $state('')
  let busy = false

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    if (busy) return
    busy = true
    problem = ''
    problem = (await submit().finally(() => (busy = false)))?.message ?? ''
  }
</script>

<form class="stack" {onsubmit}>
  {@render children()}
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</form>
