<script lang="ts">
  import { formatLanguage } from '../format'
  import { app } from '../state/app.svelte'
  import { currentTranslator, t } from '../state/text.svelte'

  interface Props {
    value: string
    /** Offers an empty value, with which the letters decide. */
    automatic?: boolean
  }
  let { value = $bindable(), automatic = false }: Props = $props()

  const languages = $derived(
    app.rules.languages
      .map(({ code, name: english }) => {
        // Chromium has no name for some, such as Low German, and gives their code back.
        const name = formatLanguage(code)
        return name.toLowerCase() === code ? { code, name: english, lang: 'en' } : { code, name }
      })
      .sort((a, b) => a.name.localeCompare(b.name, currentTranslator().intl.locale)),
  )
</script>

<label class="field">
  <span class="label">{t('editor.language')}</span>
  <select bind:value>
    {#if automatic}<option value="">{t('editor.any-language')}</option>{/if}
    {#each languages as { code, name, lang } (code)}
      <option value={code} {lang}>{name}</option>
    {/each}
  </select>
</label>
