<script lang="ts">
  import { app } from '../state/app.svelte'

  interface Props {
    value: string
    /** Offers an empty value, with which the letters decide. */
    automatic?: boolean
  }
  let { value = $bindable(), automatic = false }: Props = $props()
</script>

<label class="field">
  <span class="label">Language</span>
  <select bind:value>
    {#if automatic}<option value="">Tell from the letters</option>{/if}
    {#each app.rules.languages as { code, name } (code)}
      <option value={code}>{name}</option>
    {/each}
  </select>
</label>
