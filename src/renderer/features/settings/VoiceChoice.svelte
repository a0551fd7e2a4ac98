<script lang="ts">
  import { app, change } from '../../state/app.svelte'
  import { t } from '../../state/text.svelte'
  import { hush, say } from '../../state/voice.svelte'
  import Icon from '../../ui/art/Icon.svelte'
  import Switch from '../../ui/Switch.svelte'
  import MissingVoices from '../../ui/MissingVoices.svelte'
  import VoiceDialog from './VoiceDialog.svelte'

  let choosing = $state(false)

  function choose(voice: boolean): void {
    change({ voice })
    if (voice) say({ text: t('voice.greeting') })
    else hush()
  }
</script>

<Switch
  label={t('voice.switch')}
  detail={t('voice.switch-detail')}
  checked={app.settings.voice}
  onchange={choose}
/>
<button onclick={() => (choosing = true)}><Icon name="ear" />{t('voice.choose')}</button>
{#if choosing}<VoiceDialog onclose={() => (choosing = false)} />{/if}
<MissingVoices
  languages={app.settings.voice ? [app.overview.locale, app.overview.wordsLanguage] : []}
/>
