<script lang="ts">
  import { listLanguages } from '../state/format'
  import { app } from '../state/app.svelte'
  import { t } from '../state/text.svelte'

  interface Props {
    value: string
    /** Offers an empty value, with which the letters decide. */
    automatic?: boolean
  }
  let { value = $bindable(), automatic = false }: Props = $props()

  const languages = $derived(listLanguages(app.rules.languages.map(({ code }) => code)))
</script>

<label class="field">
  <span class="label">{t('editor.language')}</span>
  <select bind:value>
    {#if automatic}<option value="">{t('editor.any-language')}</option>{/if}
    {#each languages as { code, name } (code)}
      <option value={code}>{name}</option>
    {/each}
  </select>
</label>
