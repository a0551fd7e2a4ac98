<script lang="ts">
  import { onMount } from 'svelte'
  import { PACES, type Pace } from '#contract/voice'
  import { app, bridge, change } from '../../state/app.svelte'
  import { formatLanguage } from '../../state/format'
  import { attempt } from '../../state/messages.svelte'
  import { t } from '../../state/text.svelte'
  import { hush, sayOnRequest, voiceFor, voicesOf } from '../../state/voice.svelte'
  import { baseLanguage } from '../../state/voices'
  import Icon from '../../ui/art/Icon.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import MissingVoices from '../../ui/MissingVoices.svelte'

  let { onclose }: { onclose: () => void } = $props()
  let ofLists = $state.raw<string[]>([])

  const screens = $derived(baseLanguage(app.overview.locale))
  const languages = $derived([
    ...new Set([screens, app.overview.wordsLanguage, ...ofLists].map(baseLanguage)),
  ])

  onMount(() => {
    void attempt(bridge.wordLists()).then((lists = []) => {
      ofLists = lists.map(({ language }) => language)
    })
    return hush
  })

  /** Only the screens' language has its sentences at hand, but any voice can count. */
  function hear(language: string): void {
    sayOnRequest({ text: language === screens ? t('voice.greeting') : '1, 2, 3, 4, 5', language })
  }

  function chooseVoice(language: string, name = ''): void {
    change({ voices: { ...app.settings.voices, [language]: name } })
    hear(language)
  }

  function choosePace(pace: Pace): void {
    change({ pace })
    hear(languages.find(voiceFor) ?? screens)
  }
</script>

<Dialog title={t('voice.choose')} {onclose}>
  {#each languages.filter(voiceFor) as code (code)}
    {const language = $derived(formatLanguage(code))}
    <div class="row">
      <label class="field grow">
        <span class="label">{language}</span>
        <select bind:value={() => voiceFor(code)?.name, (name) => chooseVoice(code, name)}>
          {#each new Set(voicesOf(code).map(({ name }) => name)) as name (name)}
            <option value={name}>{name}</option>
          {/each}
        </select>
      </label>
      <button aria-label={t('voice.hear', { language })} onclick={() => hear(code)}>
        <Icon name="ear" />
      </button>
    </div>
  {/each}
  <MissingVoices {languages} />
  <Choice
    legend={t('voice.pace')}
    options={PACES.map((value) => ({ value, label: t(`voice.pace.${value}`) }))}
    value={app.settings.pace}
    onchange={choosePace}
  />
</Dialog>

<style>
  .row {
    flex-wrap: nowrap;
    align-items: end;
  }

  select {
    width: 100%;
  }
</style>
