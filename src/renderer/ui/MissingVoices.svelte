<script lang="ts">
  import { currentTranslator, t } from '../state/text.svelte'
  import { hasVoice } from '../state/voice.svelte'
  import { baseLanguage } from '../state/voices'

  const SYSTEM = /Windows/.test(navigator.userAgent)
    ? 'windows'
    : /Mac/.test(navigator.userAgent)
      ? 'mac'
      : 'linux'

  let { languages }: { languages: string[] } = $props()

  const lacking = $derived(
    [...new Set(languages.map(baseLanguage))]
      .filter((code) => hasVoice(code) === false)
      .map(
        (code) => currentTranslator().intl.formatDisplayName(code, { type: 'language' }) ?? code,
      ),
  )
</script>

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
