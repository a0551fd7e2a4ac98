<script lang="ts">
  import Logo from '../../ui/art/Logo.svelte'
  import Screen from '../../ui/Screen.svelte'
  import Speech from '../../ui/Speech.svelte'
  import { app } from '../../state/app.svelte'
  import { t } from '../../state/text.svelte'

  const licences = Promise.all([
    import('../../../../LICENSE?raw'),
    import('../../../../THIRD-PARTY-NOTICES.md?raw'),
  ])
</script>

<Screen title={t('about.title')}>
  <Speech mood="happy">
    <h2><span translate="no"><Logo word="Guesswork" /></span> {app.version}</h2>
    <p>{t('about.free')}</p>
    <p>
      {t('about.model-written')}
    </p>
  </Speech>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section class="card" tabindex="0" aria-label={t('about.licences')}>
    {#await licences then texts}
      <pre lang="en">{texts
          .map((text) => text.default.replace(/^(```.*|#+ )/gm, ''))
          .join('\n\n')}</pre>
    {/await}
  </section>
</Screen>

<style>
  h2 {
    margin-block: 0.3rem 0.6rem;
  }

  section {
    flex: 1 0 12rem;
    overflow: auto;
    contain: size;
  }

  pre {
    font: 0.9rem/1.4 var(--face);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
