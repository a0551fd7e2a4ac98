<script lang="ts">
  import type { Settings } from '#contract/settings'
  import type { ModeName } from '#contract/setup'
  import { VARIETIES } from '#contract/words'
  import { listLanguages } from '../../state/format'
  import { app, change } from '../../state/app.svelte'
  import { t } from '../../state/text.svelte'
  import { isAvailable } from './options'

  let { mode }: { mode: ModeName } = $props()

  const languages = $derived(listLanguages(app.rules.wordLanguages))
</script>

{#if isAvailable(mode, 'wordsLanguage')}
  <div>
    <label class="field">
      <span class="label">{t('words.language')}</span>
      <select
        value={app.settings.wordsLanguage}
        onchange={(event) => change({ wordsLanguage: event.currentTarget.value })}
      >
        <option value="screens">{t('words.like-screens')}</option>
        {#each languages as { code, name } (code)}<option value={code}>{name}</option>{/each}
      </select>
    </label>
    {#if isAvailable(mode, 'variety')}
      <label class="field">
        <span class="label">{t('words.variety')}</span>
        <select
          value={app.settings.variety}
          onchange={(event) =>
            change({ variety: event.currentTarget.value as Settings['variety'] })}
        >
          <option value="screens">{t('words.like-screens')}</option>
          {#each VARIETIES as variety (variety)}
            <option value={variety}>{t(`words.variety.${variety}`)}</option>
          {/each}
        </select>
      </label>
    {/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: end;
    gap: var(--gap);
  }
</style>
