<script lang="ts" generics="Change">
  import type { Question } from '#contract/word-lists'
  import Icon from '../../../ui/art/Icon.svelte'

  interface Props {
    question: Partial<Question<Change>>
    onchange: (change: Change) => void
  }
  let { question, onchange }: Props = $props()

  /** The button goes with its question, so the focus moves on to what follows. */
  function answer(button: HTMLElement, change: Change): void {
    button
      .closest('.unsure')
      ?.nextElementSibling?.querySelector<HTMLElement>('input, select')
      ?.focus()
    onchange(change)
  }
</script>

{#if question.unsure}
  <div class="row unsure">
    <p class="grow" role="status">{question.unsure}</p>
    <div class="row">
      {#each question.answers ?? [] as { label, change }, at (at)}
        <button onclick={({ currentTarget }) => answer(currentTarget, change)}>
          {#if at === 0}<Icon name="tick" />{/if}<bdi>{label}</bdi>
        </button>
      {/each}
    </div>
  </div>
{/if}

<style>
  .unsure {
    padding: 0.45rem 0.7rem;
    border-inline-start: 0.4rem solid var(--gold);
    border-radius: 0.5rem;
    background: color-mix(in srgb, var(--gold) 22%, var(--card));
  }

  p {
    flex-basis: 18rem;
    font-weight: 500;
    overflow-wrap: anywhere;
  }

  button {
    min-height: 2.2rem;
  }
</style>
