<script lang="ts">
  import { counted } from '#contract/wording'
  import Icon from '../art/Icon.svelte'
  import Confirm from '../components/Confirm.svelte'
  import LanguageField from '../components/LanguageField.svelte'
  import Screen from '../components/Screen.svelte'
  import TextField from '../components/TextField.svelte'
  import { bridge } from '../state/app.svelte'
  import { attempt, toast } from '../state/messages.svelte'
  import { goBack } from '../state/navigation.svelte'
  import type { ListDraft } from './draft.svelte'
  import { clearPasted } from './NewList.svelte'
  import { playList } from './play-list'
  import WordRows from './WordRows.svelte'

  let { draft }: { draft: ListDraft } = $props()
  let leaving = $state(false)
  let pending = $state.raw<() => void>()

  async function save(andPlay: boolean): Promise<void> {
    const saved = await attempt(bridge.saveWordList(draft.finished()))
    if (!saved) return
    if (draft.id === undefined) clearPasted()
    goBack()
    if (andPlay) await playList(saved.id)
  }

  function choose(id: string, select: HTMLSelectElement, chosen: string): void {
    const { value } = select
    // The menu follows the reading, which only changes if the file can be read that way.
    select.value = chosen
    const reread = async (): Promise<void> => {
      const refusal = await draft.choose(id, value)
      if (refusal) toast(refusal.message)
    }
    if (draft.edited) pending = reread
    else void reread()
  }
</script>

<Screen
  title={draft.id ? 'Edit list' : 'Check your list'}
  onback={() => (draft.unsaved ? (leaving = true) : goBack())}
>
  {#snippet extras()}
    <button onclick={() => save(false)}>Save</button>
    <button class="painted" onclick={() => save(true)}><Icon name="play" />Save and play</button>
  {/snippet}

  <div class="layout grow">
    <div class="stack side">
      <div><TextField label="Name" bind:value={draft.name} focused maxlength={60} /></div>
      <LanguageField bind:value={draft.language} />
      {#each draft.choices as { id, label, chosen, options } (id)}
        <label class="field">
          <span class="label">{label}</span>
          <select value={chosen} onchange={(event) => choose(id, event.currentTarget, chosen)}>
            {#each options as option (option.value)}<option value={option.value}>
                {option.label}
              </option>{/each}
          </select>
        </label>
      {/each}
      {#if draft.skipped.length > 0}
        <p class="problem" role="status">
          {counted(draft.skipped.length, 'line')} skipped. Open the skipped lines to see why.
        </p>
      {/if}
    </div>
    <WordRows {draft} />
  </div>
</Screen>

{#if leaving}
  <Confirm
    title="Leave without saving?"
    detail="This list has changes that are not saved yet."
    action="Leave"
    onconfirm={goBack}
    onclose={() => (leaving = false)}
  />
{:else if pending}
  <Confirm
    title="Read the file again?"
    detail="The changes you made to its rows will be lost."
    action="Read again"
    onconfirm={pending}
    onclose={() => (pending = undefined)}
  />
{/if}

<style>
  .layout {
    display: grid;
    grid-template-columns: minmax(11rem, 1fr) 2.2fr;
    gap: var(--gap);
  }

  .side {
    --space: 0.6rem;
  }

  select {
    width: 100%;
    text-overflow: ellipsis;
  }
</style>
