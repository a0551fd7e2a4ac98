<script lang="ts">
  import { LIST_PREFIX } from '#contract/modes/hangman'
  import type { WordListSummary } from '#contract/word-lists'
  import Choice from '../../components/Choice.svelte'
  import Switch from '../../components/Switch.svelte'
  import { app, bridge, change } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { isAvailable } from '../options'
  import PictureChoice from '../PictureChoice.svelte'
  import WordsLanguageChoice from '../WordsLanguageChoice.svelte'
  import { t } from '../../state/text.svelte'

  let lists = $state.raw<WordListSummary[]>([])
  void attempt(bridge.wordLists()).then((found) => (lists = found ?? []))
</script>

{#if isAvailable('hangman', 'words')}
  <label class="field">
    <span class="label">{t('hangman.words')}</span>
    <select
      value={app.settings.words}
      onchange={(event) => change({ words: event.currentTarget.value })}
    >
      <option value="">{t('hangman.all-categories')}</option>
      {#each lists as { id, name } (id)}
        <option value={LIST_PREFIX + id}>{t('hangman.list', { name })}</option>
      {/each}
      {#each app.rules.categories as { id, name } (id)}
        <option value={id}>{name}</option>
      {/each}
    </select>
  </label>
{/if}
<WordsLanguageChoice mode="hangman" />
{#if isAvailable('hangman', 'difficulty')}
  <Choice
    legend={t('play.level')}
    options={app.rules.hangman.difficulties.map(({ id, name }) => ({ value: id, label: name }))}
    value={app.settings.difficulty}
    onchange={(difficulty) => change({ difficulty })}
  />
{/if}
<PictureChoice />
{#if isAvailable('hangman', 'pictures')}
  <Switch
    label={t('words.pictures')}
    detail={t('words.pictures-detail')}
    checked={app.settings.pictures}
    onchange={(pictures) => change({ pictures })}
  />
{/if}
<Switch
  label={t('hangman.evil')}
  detail={t('hangman.evil-detail')}
  checked={app.settings.evil}
  onchange={(evil) => change({ evil })}
/>
<Switch
  label={t('hangman.strict')}
  detail={t('hangman.strict-detail')}
  checked={app.settings.strict}
  onchange={(strict) => change({ strict })}
/>
