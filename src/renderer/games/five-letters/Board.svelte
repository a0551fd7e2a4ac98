<script lang="ts">
  import { untrack } from 'svelte'
  import { TRIES } from '#contract/five'
  import FiveStage from '../parts/five/FiveStage.svelte'
  import Rows from '../parts/five/Rows.svelte'
  import { readRows } from '../parts/five/words'
  import HelpButtons from '../parts/HelpButtons.svelte'
  import type { BoardProps } from '../types'
  import { Draft } from './draft.svelte'
  import DraftRow from './DraftRow.svelte'
  import Typing from './Typing.svelte'

  let { round, remark, play }: BoardProps<'five-letters'> = $props()

  const { id, language, history, suggestion, status } = $derived(round)
  const playing = $derived(status === 'playing')
  // Against the clock, the next word arrives on the same board.
  const draft = $derived.by(() => (void id, new Draft()))
  const reading = readRows(() => round)

  $effect(() => {
    const [current, hint] = [draft, suggestion]
    if (hint) untrack(() => current.fill(hint))
  })

  const submit = (): Promise<void> =>
    draft.submit(async (text) => (await play({ type: 'guess', text })) === null)
</script>

{#snippet typed()}<DraftRow {draft} {language} />{/snippet}

<FiveStage {remark} {language}>
  {#if playing}<HelpButtons {round} {play} />{/if}
  {#snippet rows()}
    <Rows
      {language}
      {history}
      room={TRIES}
      pointed={reading.pointed}
      children={playing ? typed : undefined}
    />
  {/snippet}
</FiveStage>
{#if playing}<Typing position={round} {draft} keys={reading.keys} onsubmit={submit} />{/if}
