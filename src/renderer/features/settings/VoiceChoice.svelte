<script lang="ts">
  import { app, change } from '../../state/app.svelte'
  import { currentTranslator, t } from '../../state/text.svelte'
  import { hasVoice, hush, say } from '../../state/voice.svelte'
  import Switch from '../../ui/Switch.svelte'

  const SYSTEM = /Windows/.test(navigator.userAgent)
    ? 'windows'
    : /Mac/.test(navigator.userAgent)
      ? 'mac'
      : 'linux'

  const lacking = $derived.by(() => {
    if (!app.settings.voice) return []
    const { locale, wordsLanguage } = app.overview
    const { intl } = currentTranslator()
    return [locale.replace(/-.*/, ''), wordsLanguage]
      .filter((code, at, all) => all.indexOf(code) === at && hasVoice(code) === false)
      .map((code) => intl.formatDisplayName(code, { type: 'language' }) ?? code)
  })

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
<div role="status">
  {#if lacking.length > 0}
    <p>{t('voice.lacking', { languages: lacking })}</p>
    <p class="soft">{t(`voice.get-${SYSTEM}`)}</p>
  {/if}
</div>

<style>
  div:not(:has(p)) {
    position: absolute;
  }

  p {
    font-size: 0.95rem;
    user-select: text;
  }
</style>
