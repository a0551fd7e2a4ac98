<script lang="ts">
  import type { HangmanView } from '#contract/modes/hangman'
  import { formatNumber } from '#contract/wording'
  import Icon from '../../art/Icon.svelte'
  import Dialog from '../../components/Dialog.svelte'

  let { dodges }: { dodges: NonNullable<HangmanView['dodges']> } = $props()
  let open = $state(false)

  const words = $derived(
    dodges.map(({ word }) => word).filter((word, at, all) => word !== all[at - 1]),
  )
</script>

<button class="quiet" onclick={() => (open = true)}>
  <Icon name="lens" />How I dodged: {words.length > 4 ? '… ' : ''}{words.slice(-4).join(' › ')}
</button>

{#if open}
  <Dialog title="How I dodged" onclose={() => (open = false)}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <table tabindex="0">
      <thead>
        <tr>
          <th scope="col">You tried</th>
          <th scope="col">I said</th>
          <th scope="col">Words left to me</th>
          <th scope="col">Such as</th>
        </tr>
      </thead>
      <tbody>
        {#each dodges as { guess, found, fits, word } (guess)}
          <tr>
            <th scope="row">{guess}</th>
            <td>{found > 0 ? 'Yes' : 'No'}</td>
            <td>{formatNumber(fits)}</td>
            <td>{word}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Dialog>
{/if}
