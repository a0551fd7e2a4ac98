<script lang="ts">
  import Icon from '../art/Icon.svelte'

  let { label, onpick }: { label: string; onpick: (file: File) => void } = $props()
  let input: HTMLInputElement

  function pick(): void {
    const file = input.files?.[0]
    if (file) onpick(file)
    // So that the same file can be picked again.
    input.value = ''
  }
</script>

<button type="button" onclick={() => input.click()}><Icon name="folder" />{label}</button>
<input type="file" hidden bind:this={input} onchange={pick} />
