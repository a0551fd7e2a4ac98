<script lang="ts">
  import Choice from '../../ui/Choice.svelte'
  import Switch from '../../ui/Switch.svelte'
  import { app, change } from '../../state/app.svelte'
  import { isAvailable, settingsFor } from '../parts/options'
  import WordsLanguageChoice from '../parts/WordsLanguageChoice.svelte'
  import { t } from '../../state/text.svelte'
  import WordsPicker from './WordsPicker.svelte'

  const settings = $derived(settingsFor('hangman'))
</script>

{#if isAvailable('hangman', 'words')}
  <WordsPicker value={settings.words} onchange={(words) => change({ words })} />
{/if}
{#if isAvailable('hangman', 'difficulty')}
  <Choice
    legend={t('play.level')}
    options={app.rules.hangman.difficulties.map(({ id, name }) => ({ value: id, label: name }))}
    value={settings.difficulty}
    onchange={(difficulty) => change({ difficulty })}
  />
{/if}

<WordsLanguageChoice mode="hangman" />
{#if isAvailable('hangman', 'pictures')}
  <Switch
    label={t('words.pictures')}
    detail={t('words.pictures-detail')}
    checked={settings.pictures}
    onchange={(pictures) => change({ pictures })}
  />
{/if}
{#if isAvailable('hangman', 'evil')}
  <Switch
    label={t('hangman.evil')}
    detail={t('hangman.evil-detail')}
    checked={settings.evil}
    onchange={(evil) => change({ evil })}
  />
{/if}
{#if isAvailable('hangman', 'strict')}
  <Switch
    label={t('hangman.strict')}
    detail={t('hangman.strict-detail')}
    checked={settings.strict}
    onchange={(strict) => change({ strict })}
  />
{/if}
