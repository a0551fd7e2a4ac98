<script lang="ts" generics="Reading">
  import type { Result } from '#contract/result'
  import { LIST_LIMITS } from '#contract/word-lists'
  import FileButton from '../../../ui/FileButton.svelte'
  import { readFile } from '../../../state/files'
  import { takeFocus } from '../../../state/keys'
  import { t } from '../../../state/text.svelte'

  interface Props {
    title: string
    label: string
    example: string
    /** Says which files can be dropped. */
    formats: string
    text: string
    /** Pasted text comes as a file with no name. */
    read: (file: { name: string; bytes: Uint8Array }) => Promise<Result<Reading>>
    onread: (reading: Reading) => void
  }
  let { title, label, example, formats, text = $bindable(), read, onread }: Props = $props()
  let problem = $state('')
  let dragging = $state(false)

  async function open(file: File): Promise<void> {
    const bytes = await readFile(file, LIST_LIMITS.fileBytes)
    const reading = bytes.ok ? await read({ name: file.name, bytes: bytes.value }) : bytes
    problem = reading.ok ? '' : reading.error.message
    if (reading.ok) onread(reading.value)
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
    if (others.length > 0) problem = t('lists.drop-one')
    else void open(file)
  }
</script>

<svelte:window ondragover={hover} ondragleave={() => (dragging = false)} ondrop={drop} />

<section class={['card stack', { dragging }]}>
  <h2>{dragging ? t('lists.drop-now') : title}</h2>
  <label class="field grow">
    <span>{label}</span>
    <textarea class="grow" rows="4" placeholder={example} bind:value={text} {@attach takeFocus}
    ></textarea>
  </label>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <div class="row">
    <button class="painted" onclick={() => open(new File([text], ''))}>{t('lists.preview')}</button>
    <FileButton label={t('lists.open')} onpick={open} />
  </div>
  <p class="soft">{formats}</p>
</section>

<style>
  textarea {
    resize: none;
    unicode-bidi: plaintext;
  }

  .dragging {
    outline: 0.25rem dashed var(--focus);
  }
</style>
