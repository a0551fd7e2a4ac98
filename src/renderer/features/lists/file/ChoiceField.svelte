<script lang="ts">
  import type { ReadingChoice } from '#contract/word-lists'
  import type { Change } from './reading.svelte'

  let { choice, onchange }: { choice: ReadingChoice; onchange: (change: Change) => void } = $props()

  function choose(select: HTMLSelectElement): void {
    const { value } = select
    // The menu follows the reading, which only changes if the file can be read that way.
    select.value = choice.chosen
    onchange({ choices: { [choice.id]: value } })
  }
</script>

<label class="row">
  <span class="label">{choice.label}</span>
  <select value={choice.chosen} onchange={(event) => choose(event.currentTarget)}>
    {#each choice.options as { value, label } (value)}<option {value} dir="auto">
        {label}
      </option>{/each}
  </select>
</label>

<style>
  select {
    max-width: 13rem;
    min-height: 2.2rem;
    text-overflow: ellipsis;
  }
</style>
