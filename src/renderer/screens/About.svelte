<script lang="ts">
  import Logo from '../art/Logo.svelte'
  import Screen from '../components/Screen.svelte'
  import Speech from '../components/Speech.svelte'
  import { app } from '../state/app.svelte'

  const licences = Promise.all([
    import('../../../LICENSE?raw'),
    import('../../../THIRD-PARTY-NOTICES.md?raw'),
  ])
</script>

<Screen title="About">
  <Speech mood="happy">
    <h2><Logo word="Guesswork" /> {app.version}</h2>
    <p>Free to use and share. It works offline and sends nothing anywhere.</p>
    <p>
      The built-in words and clues are model-written. The dictionary is SCOWL, by Kevin Atkinson.
    </p>
  </Speech>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section class="card" tabindex="0" aria-label="Licences">
    {#await licences then texts}
      <pre>{texts.map((text) => text.default.replace(/^(```.*|#+ )/gm, '')).join('\n\n')}</pre>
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
