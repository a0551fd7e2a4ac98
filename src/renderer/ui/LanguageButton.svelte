<script lang="ts">
  import Icon from './art/Icon.svelte'
  import { app, change } from '../state/app.svelte'
  import { t } from '../state/text.svelte'
  import Choice from './Choice.svelte'
  import Dialog from './Dialog.svelte'

  let choosing = $state(false)
  const onclose = (): void => void (choosing = false)

  function ownName(code: string): string {
    const names = new Intl.DisplayNames(code, {
      type: 'language',
      languageDisplay: 'standard',
      style: 'short',
    })
    const name = names.of(code) ?? code
    return name.charAt(0).toLocaleUpperCase(code) + name.slice(1)
  }

  function options(): { value: string; label: string; lang?: string }[] {
    const languages = app.rules.screenLanguages
      .map((code) => ({ value: code, label: ownName(code), lang: code }))
      .sort((a, b) => a.label.localeCompare(b.label))
    return [...languages, { value: 'system', label: t('settings.system') }]
  }
</script>

<button class="aside" onclick={() => (choosing = true)}>
  <Icon name="globe" />{t('settings.language')}
</button>

{#if choosing}
  <Dialog title={t('settings.language')} {onclose}>
    <div>
      <Choice
        legend={t('settings.language')}
        hideLegend
        options={options()}
        value={app.settings.language}
        onchange={(language) => change({ language })}
      />
    </div>
    <button class="painted large" data-first onclick={onclose}>
      <Icon name="tick" />{t('field.done')}
    </button>
  </Dialog>
{/if}

<style>
  /* Equal cells, so that nothing moves under the pointer when the language changes. */
  div :global(.row) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
    grid-auto-rows: minmax(3.2rem, auto);
    align-items: stretch;
    font-size: 1.1rem;
    text-align: center;
  }
</style>
