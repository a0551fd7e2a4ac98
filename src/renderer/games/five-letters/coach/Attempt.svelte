<script lang="ts">
  import Rows from '../../parts/five/Rows.svelte'
  import { readRows } from '../../parts/five/words'
  import type { AttemptProps } from '../../types'
  import { Draft } from '../draft.svelte'
  import DraftRow from '../DraftRow.svelte'
  import Typing from '../Typing.svelte'

  // The rows before a step, and the means to make one try after them.

  let { position, onguess }: AttemptProps<'five-letters'> = $props()

  const { language, history } = $derived(position)
  const draft = $derived.by(() => (void position, new Draft()))
  const reading = readRows(() => position)
</script>

<div class="stack rows" style:--rows={history.length + 1}>
  <Rows {language} {history} pointed={reading.pointed}><DraftRow {draft} {language} /></Rows>
</div>
<Typing {position} {draft} keys={reading.keys} onsubmit={() => draft.submit(onguess)} />

<style>
  .rows {
    height: min(var(--rows) * 3.4rem, 11.5rem);
  }
</style>
