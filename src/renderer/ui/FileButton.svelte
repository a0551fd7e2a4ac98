<script lang="ts">
  import Icon from './art/Icon.svelte'

  interface Props {
    label: string
    multiple?: boolean
    painted?: boolean
    onpick: (file: File, ...others: File[]) => void
  }
  let { label, multiple = false, painted = false, onpick }: Props = $props()
  let input: HTMLInputElement

  function pick(): void {
    const [file, ...others] = input.files ?? []
    if (file) onpick(file, ...others)
    // So that the same file can be picked again.
    input.value = ''
  }
</script>

<button type="button" class={{ painted }} onclick={() => input.click()}>
  <Icon name="folder" />{label}
</button>
<input type="file" hidden {multiple} bind:this={input} onchange={pick} />
