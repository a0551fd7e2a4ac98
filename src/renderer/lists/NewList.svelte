<script lang="ts" module>
  // Kept while the preview is open, so that going back finds the text as it was.
  let pasted = $state('')

  export function clearPasted(): void {
    pasted = ''
  }
</script>

<script lang="ts">
  import { LIST_LIMITS } from '#contract/word-lists'
  import FileButton from '../components/FileButton.svelte'
  import { readFile } from '../state/files'
  import { takeFocus } from '../state/keys'
  import { visit } from '../state/navigation.svelte'
  import { ListDraft } from './draft.svelte'

  const EXAMPLE = 'owl - A bird that hunts at night\nice cream\ncafé'
  let problem = $state('')
  let dragging = $state(false)

  async function open(file: File): Promise<void> {
    const draft = new ListDraft()
    const bytes = await readFile(file, LIST_LIMITS.fileBytes)
    const refusal = bytes.ok
      ? await draft.read({ name: file.name, bytes: bytes.value })
      : bytes.error
    problem = refusal?.message ?? ''
    if (!refusal) visit({ name: 'editor', draft })
  }

  function hover(event: DragEvent): void {
    dragging = Boolean(event.dataTransfer?.types.includes('Files'))
    if (dragging) event.preventDefault()
  }

  function drop(event: DragEvent): void {
    dragging = false
    const [file, ...others] = event.dataTransfer?.files ?? []
    if (!file) return
    event.preventDefault()
    if (others.length > 0) problem = 'Drop one file at a time.'
    else void open(file)
  }
</script>

<svelte:window ondragover={hover} ondragleave={() => (dragging = false)} ondrop={drop} />

<section class={['card stack', { dragging }]}>
  <h2>{dragging ? 'Drop it here!' : 'Make a new list'}</h2>
  <label class="field grow">
    <span>Paste or type your words, one on each line. Put a clue after a dash if you like.</span>
    <textarea class="grow" rows="4" placeholder={EXAMPLE} bind:value={pasted} {@attach takeFocus}
    ></textarea>
  </label>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <div class="row">
    <button class="painted" onclick={() => open(new File([pasted], 'Pasted words.txt'))}>
      Preview
    </button>
    <FileButton label="Open a file" onpick={open} />
  </div>
  <p class="soft">Or drop a file here: text, CSV, Excel, Quizlet, Anki or KVTML.</p>
</section>

<style>
  textarea {
    resize: none;
  }

  .dragging {
    outline: 0.25rem dashed var(--focus);
  }
</style>
