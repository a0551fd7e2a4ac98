<script lang="ts" module>
  export const LIST_PREFIX = 'list:'
</script>

<script lang="ts">
  import type { WordListSummary } from '#contract/word-lists'
  import Choice from '../../components/Choice.svelte'
  import Switch from '../../components/Switch.svelte'
  import { app, bridge, change } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { difficultyOptions } from '../levels'
  import PictureChoice from './PictureChoice.svelte'

  let lists = $state.raw<WordListSummary[]>([])
  void attempt(bridge.wordLists()).then((found) => (lists = found ?? []))
</script>

{#if !app.settings.evil}
  <label class="field">
    <span class="label">Words</span>
    <select
      value={app.settings.words}
      onchange={(event) => change({ words: event.currentTarget.value })}
    >
      <option value="">All categories</option>
      {#each lists as { id, name } (id)}
        <option value={LIST_PREFIX + id}>My words: {name}</option>
      {/each}
      {#each app.rules.categories as { id, name } (id)}
        <option value={id}>{name}</option>
      {/each}
    </select>
  </label>
  {#if !app.settings.words.startsWith(LIST_PREFIX)}
    <Choice
      legend="Level"
      options={difficultyOptions()}
      value={app.settings.difficulty}
      onchange={(difficulty) => change({ difficulty })}
    />
  {/if}
{/if}
<PictureChoice />
<Switch
  label="Evil"
  detail="I never settle on a word, but every answer stays true. You get extra lives."
  checked={app.settings.evil}
  onchange={(evil) => change({ evil })}
/>
<Switch
  label="Strict"
  detail="Guessing a letter twice loses the round."
  checked={app.settings.strict}
  onchange={(strict) => change({ strict })}
/>
